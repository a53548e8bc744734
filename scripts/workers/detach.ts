// Lets a run outlive its terminal.
import { spawn } from 'node:child_process';
import { closeSync, fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import { LINEAGE } from '../workspace/leftovers.ts';
import { launcherPath } from '../workspace/plugin.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';

/** What a detached process tells the one that started it. */
interface Word {
  id: string;
  started: boolean;
}

export interface Detached {
  id: string;
  pid: number | undefined;
  /** What it printed before it had started. */
  notices: string;
}

/**
 * Runs `ouroboros ARGS` in a session of its own, with its output added to `log`. Resolves once it has called
 * `reportStarted`. If it ends before that, its error is thrown here, so it alone needs to know what is bad usage.
 */
export function detach(args: string[], log: string, { cwd = process.cwd(), input = '' } = {}): Promise<Detached> {
  mkdirSync(dirname(log), { recursive: true });
  const output = openSync(log, 'a');
  const from = fstatSync(output).size;
  const child = spawn(process.execPath, [launcherPath, ...args], {
    cwd,
    // It is meant to outlive a worker that starts it.
    env: { ...process.env, [LINEAGE]: undefined },
    detached: true,
    stdio: ['pipe', output, output, 'ipc'],
  });
  closeSync(output);
  child.stdin?.on('error', () => {}).end(input);
  return new Promise<string | Error | number | null>((resolve) => {
    child.on('message', ({ id, started }: Word) => {
      // A person would rather learn now that the job can't start. An agent's shell call would time out.
      if (started || !needsTerminal()) resolve(id);
      else
        process.stderr.write(
          `Waiting for ${id} to be set up and checked. After Ctrl-C it goes on, with its output in ${log}\n`,
        );
    });
    child.on('error', resolve).on('close', resolve);
  }).then((result) => {
    if (result instanceof Error) throw result;
    const printed = readFileSync(log).subarray(from).toString();
    if (typeof result !== 'string') {
      // A job's log may also hold what its running worker printed meanwhile.
      const why =
        printed
          .split(/^ouroboros: /m)
          .at(-1)
          ?.trim() || 'The run ended before it had started. Try it again.';
      throw result === 2 ? new UsageProblem(why) : new Problem(why);
    }
    if (child.connected) child.disconnect();
    child.unref();
    return { id: result, pid: child.pid, notices: printed };
  });
}

/** Lets go of whoever detached this process, if anyone did. They may have gone already. */
export function reportStarted(id: string): void {
  if (process.connected) process.send?.({ id, started: true } satisfies Word, () => {});
}

/** Lets go of them only if they are not at a terminal. */
export function reportSlowStart(id: string): void {
  if (process.connected) process.send?.({ id, started: false } satisfies Word, () => {});
}

/** Node undoes what `nohup` does to the signal, so we go by its other mark: no output goes to a terminal. */
export const needsTerminal = () => isatty(1) || isatty(2);

export function outliveHangup(): void {
  if (!needsTerminal()) process.on('SIGHUP', () => {});
}
