// Runs gh, and through it GitHub's REST and GraphQL interfaces.

import { childEnvironment, onPath, runContained } from '../workspace/child.ts';
import { Problem } from '../workspace/problem.ts';
import { failureOf, GitHubUnavailable } from './github-errors.ts';

/** A repository on GitHub, and the checkout that gh runs in. */
export interface Place {
  root: string;
  host: string;
  /** Such as `acme/shop`. */
  project: string;
}

/** With `sink`, the output goes there and is not kept. */
export async function gh(root: string, args: string[], input = '', sink?: (chunk: Buffer) => void): Promise<string> {
  if (!onPath('gh'))
    throw new Problem("This needs GitHub's gh, which is not installed. Install it, then run `gh auth login`.");
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const { code, timedOut } = await runContained(['gh', ...args], {
    cwd: root,
    env: {
      ...childEnvironment(),
      GH_PROMPT_DISABLED: '1',
      GH_NO_UPDATE_NOTIFIER: '1',
      GH_FORCE_TTY: undefined,
      GH_DEBUG: '0',
      NO_COLOR: '1',
      CLICOLOR_FORCE: '0',
    },
    input,
    timeoutMs: 120_000,
    onOutput: (chunk, stream) => (sink && stream === 'stdout' ? sink(chunk) : chunks[stream].push(chunk)),
  });
  const stdout = Buffer.concat(chunks.stdout).toString().trim();
  if (code === 0) return stdout;
  const command = `gh ${args.slice(0, 2).join(' ')}`;
  if (timedOut) throw new GitHubUnavailable(`${command} timed out. Try again later.`);
  throw failureOf(command, Buffer.concat(chunks.stderr).toString(), stdout);
}

/** With `fields` it is a write. The headers are asked for because they tell when a rate limit ends. */
export async function api<T>(
  { root, host }: Omit<Place, 'project'>,
  path: string,
  fields?: object,
  method = 'POST',
): Promise<T> {
  const writing = fields ? [`--method=${method}`, '--input=-'] : [];
  const response = await gh(root, ['api', path, `--hostname=${host}`, '--include', ...writing], JSON.stringify(fields));
  const [, ...body] = response.split(/\r?\n\r?\n/);
  try {
    return JSON.parse(body.join('') || '{}');
  } catch {
    throw new GitHubUnavailable(`${host} gave an answer that is not JSON. Try again later.`);
  }
}

export async function graphql<T>(place: Place, query: string, variables: object): Promise<T> {
  return (await api<{ data: T }>(place, 'graphql', { query, variables })).data;
}

/** GitHub Enterprise can have any name. gh answers for a host that it has no login for without contacting it. */
export async function ghKnows(root: string, host: string): Promise<boolean> {
  if (process.env.GH_HOST?.toLowerCase() === host) return true;
  if (!onPath('gh')) return false;
  return gh(root, ['auth', 'status', `--hostname=${host}`]).then(
    () => true,
    () => false,
  );
}

/** A remote's address keeps working after its owner is renamed, but pull requests carry the new name. */
export async function ownerNow(root: string, host: string, project: string): Promise<string | undefined> {
  try {
    return JSON.parse(await gh(root, ['repo', 'view', '--json=owner', '--', `${host}/${project}`])).owner.login;
  } catch {
    return undefined;
  }
}

export async function updateThroughApi(
  root: string,
  url: string,
  fields: { title: string; body: string; base?: string },
  reviewers: string[],
): Promise<void> {
  const { host, pathname } = new URL(url);
  const place = { root, host };
  const path = `repos${pathname.replace(/\/pull\/(\d+)$/, '/pulls/$1')}`;
  await api(place, path, fields, 'PATCH');
  const names = reviewers.flatMap((one) => one.split(','));
  if (names.length === 0) return;
  await api(place, `${path}/requested_reviewers`, {
    reviewers: names.filter((name) => !name.includes('/')),
    team_reviewers: names.flatMap((name) => name.split('/').slice(1)),
  });
}
