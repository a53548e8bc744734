import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type Repo, scratch } from './repo.ts';

export const locate = (program: string) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

/** A folder for PATH that holds only these programs. */
export function folderOf(...programs: string[]) {
  const folder = scratch();
  for (const program of programs) symlinkSync(locate(program), join(folder, program));
  return folder;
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

/** GitHub's API on loopback. gh speaks plain HTTP to `github.localhost`, and is given this server as its proxy. */
export async function mockGitHub(t) {
  const pulls = [];
  const github = { pulls, reviewers: [], down: false, withoutClassicProjects: false, env: {} };
  const user = { id: 'U1', login: 'octocat' };
  const page = (nodes) => ({ nodes, pageInfo: { hasNextPage: false } });

  function graphql({ query, variables }) {
    const input = variables?.input;
    if (query.includes('createPullRequest')) {
      pulls.push({ ...input, id: 'PR1', number: 1, state: 'OPEN', url: 'http://github.localhost/acme/shop/pull/1' });
      return { createPullRequest: { pullRequest: { id: 'PR1', url: pulls[0].url } } };
    }
    if (query.includes('updatePullRequest')) Object.assign(pulls[0], input);
    if (query.includes('requestReviews')) github.reviewers.push(...input.userIds);
    if (query.startsWith('mutation')) return {};
    if (query.includes('assignableUsers')) return { repository: { assignableUsers: page([user]) } };
    if (query.includes('viewer{') || query.includes('viewer {')) return { viewer: { login: 'me' } };
    if (query.includes('organization')) return { organization: { teams: page([]) } };
    if (query.includes('user(')) return { u000: user };
    if (query.includes('pullRequests(')) return { repository: { pullRequests: page(pulls) } };
    if (query.includes('projectItems') && !query.includes('PullRequestByNumber'))
      return { repository: { pullRequest: { projectItems: page([]) } } };
    if (query.includes('pullRequest(')) return { repository: { pullRequest: pulls[0] } };
    const repository = {
      id: 'R1',
      name: 'shop',
      owner: { login: 'acme' },
      viewerPermission: 'WRITE',
      defaultBranchRef: { name: 'main' },
    };
    return query.includes('__type') ? {} : { repository, repo_000: repository };
  }

  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}');
    if (request.method === 'PATCH') Object.assign(pulls[0], body);
    if (body.reviewers) github.reviewers.push(user.id);
    response.writeHead(github.down ? 502 : 200, { 'content-type': 'application/json' });
    const sunset = github.withoutClassicProjects && body.query?.includes('projectCards');
    if (sunset)
      return response.end(JSON.stringify({ errors: [{ message: 'Projects (classic) is being deprecated' }] }));
    response.end(JSON.stringify(github.down || !body.query ? {} : { data: graphql(body) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  const proxy = `http://127.0.0.1:${server.address().port}`;
  github.env = {
    GH_HOST: 'github.localhost',
    GH_TOKEN: 'dummy',
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    GH_TELEMETRY: '0',
  };
  return github;
}
