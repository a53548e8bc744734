import { findJob } from '../jobs/store.ts';
import { detach } from '../workers/detach.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import type { Invocation, Report } from './command.ts';
import { readStdin } from './goal.ts';
import type { Flags } from './options.ts';

export const DETACH_FLAG: Flags = { detach: { help: 'go on in the background, and outlive this terminal' } };

/** Runs the command with these arguments in the background. `jobLog` is where `branch logs` reads a job's output. */
export async function runDetached(
  repo: Repo,
  { args, values }: Invocation,
  { command = 'run', jobLog }: { command?: string; jobLog?: string } = {},
): Promise<Report> {
  const log = jobLog ?? statePath(repo, 'runs', `${Date.now()}-${process.pid}.log`);
  const flags = Object.entries(values)
    .filter(([name]) => name !== 'detach' && name !== 'json')
    .flatMap(([name, given]) => [given].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)));
  const input = values.file === '-' ? await readStdin() : '';
  const { id, pid, notices } = await detach([command, ...flags, '--', ...args], log, { input });
  // A script or an agent is given a command that returns.
  const status = `ouroboros status ${id}${process.stdout.isTTY ? ' --watch' : ''}`;
  const watch = jobLog ? `ouroboros branch logs ${id} --follow` : status;
  const stop = jobLog ? `ouroboros branch cancel ${id}` : `ouroboros pause ${id}`;
  const job = findJob(repo, id);
  const kind = job?.plan ? 'Plan' : job?.follow ? 'Job' : 'Task';
  return {
    text: `${notices}${kind} ${id} is running in the background.\nWatch it: ${watch}\nStop it: ${stop}\nIts output goes to ${log}`,
    json: { id, detached: true, pid, log, watch, stop },
  };
}
