// What the stand-in for GitHub holds: one repository, with its pull requests, issues and CI.

import { spawnSync } from 'node:child_process';
import { cleanEnv } from './repo.ts';

export const WEB = 'http://github.localhost/acme/shop';

export interface CiOptions {
  /** The log of a failed run, or nothing for a pass. With `null` the repository has no CI. */
  ci?: ((commit: string, attempt: number) => string | false | undefined) | null;
  /** How often a new commit's checks are read before its run exists, and then how often while it is pending. */
  polls?: number;
}

const user = (login: string) =>
  login.endsWith('[bot]')
    ? { __typename: 'Bot', id: `U${login}`, login: login.slice(0, -'[bot]'.length) }
    : { __typename: 'User', id: `U${login}`, login };
const by = (login: string) => ({ author: user(login), viewerDidAuthor: login === 'me' });

export function modelOf(bare: string, trunk: string, { ci = () => '', polls = 0 }: CiOptions) {
  const [pulls, issues, runs, reviewers] = [[], [], [], []];
  const nodes = new Map();
  const permissions = { me: 'admin', teammate: 'write' };
  /** By commit: fields that take the place of its own, such as `statusCheckRollup` and `checkSuites`. */
  const commits = {};
  const git = (...args: string[]) =>
    spawnSync('git', ['--git-dir', bare, ...args], { encoding: 'utf8', env: cleanEnv() });
  const tip = (name: string) => git('rev-parse', '--verify', '--quiet', name).stdout.trim();

  function node(__typename: string, fields: object) {
    const databaseId = nodes.size + 1;
    const made = { __typename, id: `N${databaseId}`, databaseId, createdAt: new Date().toISOString(), ...fields };
    nodes.set(made.id, made);
    return nodes.get(made.id);
  }

  function say(list: object[], type: string, login: string, body: string, more = {}) {
    const said = node(type, { body, url: `${WEB}/pull/1#c${nodes.size}`, ...by(login), ...more });
    list.push(said);
    return said;
  }

  function rollupOf(sha: string) {
    if (!ci) return null;
    let run = runs.findLast((one) => one.sha === sha);
    if (!run) {
      run = { sha, id: runs.length + 1, attempt: 1, wait: sha === tip(trunk) ? 0 : 2 * polls };
      runs.push(run);
    }
    const wait = run.wait--;
    if (wait > polls) return null;
    run.log = wait > 0 ? undefined : ci(sha, run.attempt) || '';
    const ended = { status: 'COMPLETED', conclusion: run.log ? 'FAILURE' : 'SUCCESS' };
    const databaseId = run.id * 100 + run.attempt;
    const check = {
      __typename: 'CheckRun',
      name: 'test',
      databaseId,
      detailsUrl: `${WEB}/actions/runs/${run.id}/job/${databaseId}`,
      checkSuite: { workflowRun: { databaseId: run.id, event: 'pull_request', workflow: { name: 'CI' } } },
      ...(wait > 0 ? { status: 'IN_PROGRESS' } : ended),
    };
    return { contexts: [check] };
  }

  const commit = (oid: string) => ({
    __typename: 'Commit',
    oid,
    statusCheckRollup: () => rollupOf(oid),
    ...commits[oid],
  });
  const ref = (name: string) => ({ name, target: commit(tip(name)) });

  function numbered(number: number, all = [...pulls, ...issues]) {
    const found = all.find((one) => one.number === number);
    if (!found) throw new Error(`Could not resolve to an issue or pull request with the number of ${number}.`);
    return found;
  }

  const repository = node('Repository', {
    name: 'shop',
    nameWithOwner: 'acme/shop',
    url: WEB,
    sshUrl: 'git@github.localhost:acme/shop.git',
    owner: user('acme'),
    viewerPermission: 'ADMIN',
    hasIssuesEnabled: true,
    assignableUsers: [user('teammate')],
    defaultBranchRef: () => ref(trunk),
    ref: ({ qualifiedName }) => ref(qualifiedName),
    object: ({ oid }) => commit(oid),
    pullRequests: ({ headRefName, states }) =>
      pulls.filter(
        (one) => (!headRefName || one.headRefName === headRefName) && (!states || states.includes(one.state)),
      ),
    pullRequest: ({ number }) => numbered(number, pulls),
    issueOrPullRequest: ({ number }) => numbered(number),
  });

  function openPull({ title = 'A change', body = '', headRefName, baseRefName = trunk, draft = false }, login = 'me') {
    const number = pulls.length + issues.length + 1;
    const merges = () => git('merge-tree', '--write-tree', pull.baseRefName, headRefName).status === 0;
    const pull = say(pulls, 'PullRequest', login, body, {
      number,
      title,
      headRefName,
      baseRefName,
      isDraft: draft,
      state: 'OPEN',
      url: `${WEB}/pull/${number}`,
      comments: [],
      reviews: [],
      reviewThreads: [],
      repository,
      headRepository: repository,
      headRepositoryOwner: repository.owner,
      headRefOid: () => tip(headRefName),
      baseRef: () => ref(pull.baseRefName),
      mergeable: () => (merges() ? 'MERGEABLE' : 'CONFLICTING'),
    });
    return pull;
  }

  const reply = (thread, login: string, body: string) =>
    say(thread.comments, 'PullRequestReviewComment', login, body, { diffHunk: '@@ -1 +1 @@' });

  const graph = {
    repository,
    viewer: user('me'),
    user: ({ login }) => user(login),
    organization: {},
    node: ({ id }) => nodes.get(id),
    createPullRequest: ({ input }) => ({ pullRequest: openPull(input) }),
    updatePullRequest: ({ input }) => ({ pullRequest: Object.assign(nodes.get(input.pullRequestId), input) }),
    requestReviews({ input }) {
      reviewers.push(...input.userIds.map((id) => id.slice(1)));
      return {};
    },
    requestReviewsByLogin({ input }) {
      reviewers.push(...input.userLogins);
      return {};
    },
    addPullRequestReviewThreadReply: ({ input }) => ({
      comment: reply(nodes.get(input.pullRequestReviewThreadId), 'me', input.body),
    }),
  };

  /** Each is a call's pattern, and the answer from the pattern's group and the body's fields. */
  const rest: [RegExp, (part: string, fields) => unknown][] = [
    [/^GET .*\/collaborators\/(.+)\/permission$/, (login) => ({ permission: permissions[login] ?? 'read' })],
    [
      /^GET .*\/actions\/jobs\/(\d+)\d\d\/logs$/,
      (id) => {
        const log = runs[Number(id) - 1]?.log;
        return log && `\x1b[36mRun npm test\x1b[0m\n${log}`.replace(/^/gm, '2026-01-01T00:00:00.0000000Z ');
      },
    ],
    [
      /^POST .*\/actions\/runs\/(\d+)\/rerun-failed-jobs$/,
      (id) => {
        const run = runs[Number(id) - 1];
        if (run?.log === undefined) return run && { status: 403, message: 'This workflow is already running' };
        Object.assign(run, { attempt: run.attempt + 1, wait: polls });
        return {};
      },
    ],
    [
      /^PATCH .*\/pulls\/(\d+)$/,
      (number, { base, ...fields }) => {
        Object.assign(numbered(Number(number)), fields, base && { baseRefName: base });
        return {};
      },
    ],
    [
      /^POST .*\/pulls\/(\d+)\/requested_reviewers$/,
      (_, fields) => {
        reviewers.push(...fields.reviewers);
        return {};
      },
    ],
    [
      /^POST .*\/issues\/(\d+)\/comments$/,
      (number, { body }) => ({ id: say(numbered(Number(number)).comments, 'IssueComment', 'me', body).databaseId }),
    ],
  ];

  const controls = {
    pulls,
    runs,
    reviewers,
    permissions,
    commits,
    repository,
    tip,
    openPull,
    reply,
    /** A file at a commit or branch of the remote, or '' if there is none. */
    show: (revision: string, path: string) => git('show', `${revision}:${path}`).stdout.trim(),
    holds: (branch: string, sha: string) => git('merge-base', '--is-ancestor', sha, branch).status === 0,
    thread(login: string, body: string, more = {}) {
      const thread = node('PullRequestReviewThread', {
        path: 'add.js',
        line: 1,
        isResolved: false,
        comments: [],
        ...more,
      });
      pulls[0].reviewThreads.push(thread);
      reply(thread, login, body);
      return thread;
    },
    review: (login: string, state: string, body: string) =>
      say(pulls[0].reviews, 'PullRequestReview', login, body, { state }),
    comment: (login: string, body: string) => say(pulls[0].comments, 'IssueComment', login, body),
    issue(login: string, title: string, body: string) {
      const number = pulls.length + issues.length + 1;
      return say(issues, 'Issue', login, body, { number, title, state: 'OPEN', url: `${WEB}/issues/${number}` });
    },
  };
  return { graph, rest, controls };
}
