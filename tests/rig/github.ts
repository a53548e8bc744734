import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type CiOptions, modelOf, WEB } from './github-model.ts';
import { answerQuery } from './github-schema.ts';
import { cleanEnv, type Repo, scratch } from './repo.ts';

export const locate = (program: string) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

/** A folder for PATH that holds only these programs. */
export function folderOf(...programs: string[]) {
  const folder = scratch();
  for (const program of programs) symlinkSync(locate(program), join(folder, program));
  return folder;
}

/** CI has two, Debian's and conda-forge's, which differ in flags and exit codes. */
export function everyGh() {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'gh'))
    .filter(existsSync);
  return found.length > 0 ? [...new Set(found.map((path) => realpathSync(path)))] : ['gh'];
}

/** Test options. CI installs gh, so there a missing one fails the test. */
export const needsGh = { skip: !locate('gh') && !process.env.CI && 'left out: it needs gh, which is not installed' };

export const needsActionlint = {
  skip: !locate('actionlint') && 'left out: it needs actionlint, which is not installed',
};

/** Gives the repository a remote with this address, whose pushes go to a real bare repository. */
export function addRemote(repo: Repo, url = 'http://github.localhost/acme/shop.git') {
  const bare = scratch();
  repo.git('init', '--quiet', '--bare', bare);
  repo.git('remote', 'add', 'origin', url);
  repo.git('remote', 'set-url', '--push', 'origin', bare);
  repo.git('push', '--quiet', '--set-upstream', 'origin', 'HEAD');
  return (...args: string[]) => repo.git('--git-dir', bare, ...args);
}

function serveGit(bare: string, request, response, url: URL, input: Buffer) {
  const env = cleanEnv({
    GIT_PROJECT_ROOT: bare,
    GIT_HTTP_EXPORT_ALL: '1',
    REMOTE_USER: 'me',
    PATH_INFO: url.pathname.replace(/^.*?\.git\//, '/'),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
  });
  const { stdout } = spawnSync('git', ['http-backend'], { env, input, maxBuffer: Number.POSITIVE_INFINITY });
  const end = stdout.indexOf('\r\n\r\n');
  const headers = String(stdout.subarray(0, end)).split('\r\n');
  response.writeHead(200, Object.fromEntries(headers.map((line) => line.split(': ')))).end(stdout.subarray(end + 4));
}

/**
 * GitHub on loopback, as the repository's `origin`, for the real gh and git. They speak plain HTTP to
 * `github.localhost`, and are given this server as their proxy. It shares the test's process, so a program that calls
 * it must not be run synchronously: the test itself pushes to `bare`.
 */
export async function gitHub(t, repo: Repo, options: CiOptions = {}) {
  const bare = scratch();
  const trunk = repo.git('branch', '--show-current');
  const { graph, rest, controls } = modelOf(bare, trunk, options);

  function answer(call: string, fields) {
    if (hub.down) return { status: 502 };
    if (hub.withoutClassicProjects && fields.query?.includes('projectCards'))
      return { errors: [{ message: 'Projects (classic) is being deprecated' }] };
    if (call === 'POST /graphql') return answerQuery(fields, graph);
    const [pattern, respond] = rest.find(([one]) => one.test(call)) ?? [];
    return respond?.(pattern.exec(call)[1], fields) || { status: 404, message: 'Not Found' };
  }

  const server = createServer(async (request, response) => {
    const [url, input] = [new URL(request.url, WEB), await buffer(request)];
    if (url.pathname.includes('.git/')) return serveGit(bare, request, response, url, input);
    const [call, fields] = [`${request.method} ${decodeURIComponent(url.pathname)}`, JSON.parse(String(input) || '{}')];
    const reply = (await hub.onCall(call, fields)) ?? (await answer(call, fields));
    if (typeof reply === 'string') return response.writeHead(200, { 'content-type': 'text/plain' }).end(reply);
    const { status = 200, headers, ...body } = reply;
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  const proxy = `http://127.0.0.1:${server.address().port}`;

  repo.git('init', '--quiet', '--bare', `--initial-branch=${trunk}`, bare);
  repo.git('remote', 'add', 'origin', bare);
  repo.git('push', '--quiet', '--set-upstream', 'origin', 'HEAD');
  repo.git('remote', 'set-url', 'origin', `${WEB}.git`);
  repo.git('config', 'remote.origin.proxy', proxy);

  const hub = {
    ...controls,
    bare,
    down: false,
    withoutClassicProjects: false,
    /** Sees each call of the API first, and may answer it: `{ status, headers, ...body }`, or a text. */
    onCall: (_call: string, _fields): unknown => undefined,
    /** To add to a program's environment. */
    env: {
      PATH: [folderOf('gh'), cleanEnv().PATH].join(delimiter),
      GH_HOST: 'github.localhost',
      GH_TOKEN: 'dummy',
      GH_TELEMETRY: '0',
      HTTP_PROXY: proxy,
      HTTPS_PROXY: proxy,
      http_proxy: proxy,
      https_proxy: proxy,
    },
    git: (...args: string[]) => repo.git('--git-dir', bare, ...args),
    /** Somebody else's commit, of what this shell command changes. Returns its id. */
    push(branch: string, command: string) {
      const script = `git clone -qb "$1" "$2" . && { ${command}; } && git add -A && git commit -qm Theirs && git push -q`;
      const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', branch, bare], {
        cwd: scratch(),
        env: cleanEnv(),
      });
      if (status !== 0) throw new Error(String(stderr));
      return controls.tip(branch);
    },
  };
  return hub;
}
