import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { cleanEnv, makeRepo, pluginRoot, scratch } from './repo.ts';

/** Copies what a commit of the working tree would hold, or the part of it that the pathspecs name. */
export function copyPublishedFiles(dir: string, ...pathspecs: string[]) {
  const args = ['-c', 'safe.directory=*', 'ls-files', '-z', '--cached', '--others', '--exclude-standard', ...pathspecs];
  for (const file of execFileSync('git', args, { cwd: pluginRoot, env: cleanEnv(), encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(pluginRoot, file))) cpSync(join(pluginRoot, file), join(dir, file));
  }
  return dir;
}

/** A repository holding what a commit of the working tree would hold. */
export function publishedCopy() {
  const copy = makeRepo({}, { commit: false });
  copyPublishedFiles(copy.dir);
  copy.commit('Publish');
  return copy;
}

let npmSettings: string | undefined;

/** A home whose npm installs from the cache that installing this checkout filled. */
export function homeWithNpmCache() {
  const home = scratch();
  npmSettings ??= execSync('npm config get registry cache cafile', { encoding: 'utf8' });
  writeFileSync(join(home, '.npmrc'), `${npmSettings}\nprefer-offline=true\naudit=false\nupdate-notifier=false\n`);
  writeFileSync(join(home, '.gitconfig'), '[user]\n\tname = Test\n\temail = test@example.com\n');
  return home;
}

/** Serves a repository over git's smart HTTP protocol, since Claude Code makes shallow clones and refuses file URLs. */
export async function serveGit(t, repo) {
  const server = createServer(async (request, response) => {
    const advertising = request.method === 'GET';
    const body = await buffer(request);
    const flags = ['--stateless-rpc', ...(advertising ? ['--advertise-refs'] : [])];
    response.setHeader('content-type', `application/x-git-upload-pack-${advertising ? 'advertisement' : 'result'}`);
    if (advertising) response.write('001e# service=git-upload-pack\n0000');
    const git = spawn('git', ['upload-pack', ...flags, repo.dir], {
      env: cleanEnv(),
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    git.stdin.end(advertising ? undefined : body);
    git.stdout.pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/ouroboros-loops.git`;
}

/** What `npm pack` makes of the working tree. */
export function packed() {
  const dir = scratch();
  const options = { cwd: pluginRoot, env: cleanEnv(), encoding: 'utf8', stdio: 'pipe' } as const;
  const report = JSON.parse(execFileSync('npm', ['pack', '--json', '--pack-destination', dir], options));
  const [{ filename, files }] = Object.values<{ filename: string; files: { path: string }[] }>(report);
  return { tarball: join(dir, filename), files: files.map(({ path }) => path) };
}
