// What we ask of GitHub. Each call throws a `GitHubUnavailable`, which can be waited out, or another `Problem`.

import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { explain, Problem } from '../workspace/problem.ts';
import { clip, oneLine } from '../workspace/text.ts';
import { api, gh, graphql, type Place } from './gh.ts';
import { GitHubUnavailable, NotOnGitHub } from './github-errors.ts';
import { requestAt } from './github-request.ts';
import type { Check, Issue, RequestState } from './github-state.ts';

export type * from './github-state.ts';
export { GitHubUnavailable };

const REQUEST_URL = /^https?:\/\/(?:www\.)?(\w[\w.:-]*)\/([\w.-]+\/[\w.-]+)\/pull\/(\d{1,9})(?:[/?#]|$)/;
const LONGEST_COMMENT = 60_000;
const PERMISSION_KEPT_MS = 10 * 60_000;

const orMissing = (message: string) => (error: unknown) => {
  throw error instanceof NotOnGitHub ? new NotOnGitHub(message) : error;
};

async function findRequest(root: string, which: string): Promise<RequestState> {
  const isAddress = /^https?:\/\//.test(which);
  const url = isAddress ? which : JSON.parse(await gh(root, ['pr', 'view', '--json=url', '--', which])).url;
  const [, host, project, number] = REQUEST_URL.exec(url) ?? [];
  if (!host || !project)
    throw new Problem(
      `${oneLine(url)} is not a pull request on GitHub, and other forges are not supported. Give an address that ends in /pull/NUMBER.`,
    );
  return requestAt({ root, host, project }, Number(number));
}

/** `which` is a number, an address or a branch. An address saves a call. */
export function readRequest(root: string, which: string | number): Promise<RequestState> {
  return findRequest(root, String(which)).catch(
    orMissing(
      `GitHub shows no pull request for ${oneLine(String(which))}. See \`gh pr list\`, or open one with \`ouroboros branch pr-draft --create\`.`,
    ),
  );
}

/** gh spells a bot `app/name`. */
const spelled = (login: string) => login.replace(/^app\/(.+)/, '$1[bot]');

/** Whether a list of the user's names this login. A bot may be listed as `name`, `name[bot]` or `app/name`. */
export function isListed(login: string, logins: readonly string[]): boolean {
  const own = spelled(login).toLowerCase();
  return logins
    .map((one) => spelled(one.replace(/^@/, '')).toLowerCase())
    .some((one) => own === one || own === `${one}[bot]`);
}

const permissions = new Map<string, { writes: boolean; until: number }>();

/** GitHub tells only those who can push to the repository. For others, as from a fork, nobody is known to. */
export async function mayWrite(request: Place, login: string): Promise<boolean> {
  const path = `repos/${request.project}/collaborators/${encodeURIComponent(spelled(login))}/permission`;
  const key = `${request.host}/${path}`;
  const known = permissions.get(key);
  if (known && known.until > Date.now()) return known.writes;
  const { permission } = await api<{ permission: string }>(request, path).catch((error) => {
    if (error instanceof NotOnGitHub || /Must have push access/i.test(explain(error))) return { permission: 'none' };
    throw error;
  });
  const writes = permission === 'admin' || permission === 'write';
  permissions.set(key, { writes, until: Date.now() + PERMISSION_KEPT_MS });
  return writes;
}

/**
 * Runs every failed job of the check's run again. It is `busy` until the run's other jobs end, and `refused` for a
 * check from outside Actions, a run that is too old, or a login that may not.
 */
export async function rerun(request: Place, { runId }: Check): Promise<'started' | 'busy' | 'refused'> {
  if (runId === undefined) return 'refused';
  try {
    await api(request, `repos/${request.project}/actions/runs/${runId}/rerun-failed-jobs`, {});
    return 'started';
  } catch (error) {
    if (error instanceof GitHubUnavailable) throw error;
    return /already running/i.test(explain(error)) ? 'busy' : 'refused';
  }
}

/** Writes the job's log as it is, colours and all. False, with no file, if it has none or we may not read it. */
export async function saveLog({ root, host, project }: Place, { jobId }: Check, path: string): Promise<boolean> {
  if (jobId === undefined) return false;
  let unwritten: unknown;
  const append = (chunk: Buffer) => {
    try {
      appendFileSync(path, chunk);
    } catch (error) {
      unwritten = error;
    }
  };
  const download = (...flags: string[]) => {
    writeFileSync(path, '', { mode: 0o600 });
    return gh(root, ['api', `repos/${project}/actions/jobs/${jobId}/logs`, `--hostname=${host}`, ...flags], '', append);
  };
  mkdirSync(dirname(path), { recursive: true });
  try {
    // Newer releases of gh refuse a coloured log without this flag, and older ones refuse the flag.
    await download('--allow-escape-sequences').catch((error) => {
      if (!explain(error).includes('unknown flag')) throw error;
      return download();
    });
    if (unwritten) throw unwritten;
    return true;
  } catch (error) {
    rmSync(path, { force: true });
    if (error instanceof GitHubUnavailable || !(error instanceof Problem)) throw error;
    return false;
  }
}

export async function replyToThread(request: Place, threadId: string, text: string): Promise<void> {
  const mutation = `mutation($input: AddPullRequestReviewThreadReplyInput!) {
    addPullRequestReviewThreadReply(input: $input) { comment { id } }
  }`;
  await graphql(request, mutation, {
    input: { pullRequestReviewThreadId: threadId, body: clip(text, LONGEST_COMMENT) },
  });
}

export async function commentOn(request: Place & { number: number }, text: string): Promise<void> {
  await api(request, `repos/${request.project}/issues/${request.number}/comments`, {
    body: clip(text, LONGEST_COMMENT),
  });
}

export async function readIssue(root: string, number: number): Promise<Issue> {
  const found = await gh(root, ['issue', 'view', '--json=url,title,body,state,author', '--', String(number)]).catch(
    orMissing(`GitHub shows no issue #${number} in this repository. See \`gh issue list\`.`),
  );
  const { url, title, body, state, author } = JSON.parse(found);
  if (REQUEST_URL.test(url))
    throw new Problem(`#${number} is a pull request, not an issue. To work on it, run \`ouroboros follow ${number}\`.`);
  return {
    number,
    url,
    title,
    body,
    open: state === 'OPEN',
    author: spelled(author?.login ?? '').replace(/^(app\/)?$/, 'ghost'),
  };
}
