// Runs one launch of an agent, from its prompt to its exit.
import { delimiter, dirname } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { runContained } from '../workspace/child.ts';
import { isObject } from '../workspace/documents.ts';
import { MB } from '../workspace/files.ts';
import { gitEnvironment } from '../workspace/git.ts';
import { launcherPath } from '../workspace/plugin.ts';
import type { Launch, Launcher, Outcome } from './launcher.ts';

/** What would make a worker take itself for the session, or the test run, that started the supervisor. */
const OUTER_SESSION =
  /^(?:CLAUDECODE|CLAUDE_(?:PID|PROJECT_DIR|PLUGIN_\w+|CODE_(?:SESSION_ID|ENTRYPOINT|CHILD_SESSION))|CODEX_(?:SESSION|THREAD)_ID|OUROBOROS_\w+|NODE_TEST_CONTEXT)$/;

export function workerEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(gitEnvironment()).filter(([name]) => !OUTER_SESSION.test(name)));
}

export interface Finished extends Outcome {
  code: number | null;
  stderr: string;
}

export interface Watcher {
  signal: AbortSignal;
  /** Called on every sign of life. */
  onOutput(outcome: Outcome): void;
}

const LONGEST_LINE = 16 * MB;

export async function runWorker(
  launcher: Launcher,
  launch: Launch,
  prompt: string,
  watcher: Watcher,
): Promise<Finished> {
  const { task, reviewing } = launch;
  const { argv, env } = launcher.command(launch);
  const outcome: Outcome = { message: '', costUsd: 0, denied: [] };
  const decoder = new StringDecoder();
  let unread = '';
  let stderr = '';

  function readLine(line: string): void {
    let event: unknown;
    try {
      event = JSON.parse(line);
    } catch {}
    if (isObject(event)) launcher.read?.(event, outcome);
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

  const { code } = await runContained(argv, {
    cwd: task.root,
    env: {
      ...workerEnvironment(),
      ...env,
      PWD: task.root,
      PATH: `${process.env.PATH}${delimiter}${dirname(launcherPath)}`,
      OUROBOROS_TASK: task.id,
      OUROBOROS_ROLE: reviewing ? 'reviewer' : task.role,
    },
    input: prompt,
    timeoutMs: Number.POSITIVE_INFINITY,
    signal: watcher.signal,
    onOutput(chunk, stream) {
      if (stream === 'stdout') readStdout(decoder.write(chunk));
      else stderr = (stderr + chunk).slice(-2000);
      watcher.onOutput(outcome);
    },
  });
  readLine(unread);
  return { ...outcome, code, stderr };
}
