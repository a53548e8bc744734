// Runs one launch of an agent, from its prompt to its exit.

import { randomUUID } from 'node:crypto';
import { delimiter, dirname } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { HOSTS } from '../hosts/index.ts';
import type { Denial, Launcher, Outcome } from '../hosts/launcher.ts';
import { isPlanner } from '../task/record.ts';
import { childEnvironment, runContained } from '../workspace/child.ts';
import { MB } from '../workspace/files.ts';
import { endLeftovers, LINEAGE } from '../workspace/leftovers.ts';
import { isObject } from '../workspace/objects.ts';
import { launcherPath } from '../workspace/plugin.ts';
import type { Assignment } from './launch.ts';
import { launchFor } from './launch.ts';

/** What would make a worker take itself for the session, or the test run, that started the supervisor. */
const OUTER_SESSION = [
  /^(?:OUROBOROS_\w+|NODE_TEST_CONTEXT)$/,
  ...HOSTS.flatMap(({ session }) => session.private ?? []),
];

export function workerEnvironment(root?: string): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(childEnvironment(root)).filter(([name]) => !OUTER_SESSION.some((pattern) => pattern.test(name))),
  );
}

export interface Finished extends Outcome {
  code: number | null;
  stderr: string;
}

export interface Watcher {
  signal: AbortSignal;
  /** Called on every sign of life. */
  onOutput(outcome: Outcome): void;
  /** Called as tokens are used, so that a plan sees them, and a kill loses none. */
  onTokens(more: number): Promise<unknown>;
  onDenial?(denial: Denial): Promise<unknown>;
}

const LONGEST_LINE = 16 * MB;
const TALLY_MS = 250;

export async function runWorker(
  launcher: Launcher,
  assignment: Assignment,
  prompt: string,
  watcher: Watcher,
): Promise<Finished> {
  const { task, reviewing } = assignment;

  const { argv, env, session } = launcher.command(await launchFor(assignment, launcher));
  const outcome: Outcome = { message: '', costUsd: 0, tokens: 0, denied: [], session };
  const decoder = new StringDecoder();
  let unread = '';
  let stderr = '';
  let noting: Promise<unknown> = Promise.resolve();

  function readLine(line: string): void {
    let event: unknown;
    try {
      event = JSON.parse(line);
    } catch {
      // Hosts print other lines among their events.
      return;
    }
    const known = outcome.denied.length;
    if (isObject(event)) launcher.read?.(event, outcome);
    // A record that can't be written is reported by the supervisor's own next update.
    for (const denial of outcome.denied.slice(known))
      noting = noting.then(() => watcher.onDenial?.(denial)).catch(() => {});
  }

  function readStdout(text: string): void {
    if (!launcher.read) {
      outcome.message = (outcome.message + text).slice(-MB / 4);
      return;
    }
    const lines = text.split('\n');
    lines[0] = (unread.length > LONGEST_LINE ? '' : unread) + lines[0];
    unread = lines.pop() ?? '';
    lines.forEach(readLine);
  }

  let tallied = 0;
  function tally(): void {
    launcher.pollTokens?.(outcome);
    const more = outcome.tokens - tallied;
    tallied = outcome.tokens;
    if (more > 0) noting = noting.then(() => watcher.onTokens(more)).catch(() => (tallied -= more));
  }

  const inherited = workerEnvironment(task.root);
  const lineage = randomUUID();
  const timer = setInterval(tally, TALLY_MS);
  const { code } = await runContained(argv, {
    cwd: task.root,
    env: {
      ...inherited,
      ...env,
      PWD: task.root,
      PATH: `${inherited.PATH}${delimiter}${dirname(launcherPath)}`,
      [LINEAGE]: lineage,
      OUROBOROS_TASK: task.id,
      OUROBOROS_ITEM: task.job?.item ?? undefined,
      OUROBOROS_ROLE: reviewing && !isPlanner(task) ? 'reviewer' : task.role,
    },
    input: prompt,
    timeoutMs: Number.POSITIVE_INFINITY,
    signal: watcher.signal,
    onOutput(chunk, stream) {
      if (stream === 'stdout') readStdout(decoder.write(chunk));
      else stderr = (stderr + chunk).slice(-2000);
      watcher.onOutput(outcome);
    },
  }).finally(() => clearInterval(timer));
  await endLeftovers(lineage);
  readLine(unread);
  tally();
  await noting;
  return { ...outcome, code, stderr };
}
