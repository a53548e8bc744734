import { findJob } from '../jobs/store.ts';
import { detach } from '../workers/detach.ts';
import { here, type Invocation, type Report } from './command.ts';
import { readStdin } from './goal.ts';
import type { Flags } from './options.ts';

export const DETACH_FLAG: Flags = { detach: { help: 'go on in the background, and outlive this terminal' } };

/** Runs the same command in the background. `howTo` gives the commands that watch it and stop it. */
export async function runDetached(
  command: string[],
  { args, values }: Invocation,
  log: string,
  howTo: (id: string) => { watch: string; stop: string },
): Promise<Report> {
  const flags = Object.entries(values)
    .filter(([name]) => name !== 'detach' && name !== 'json')
    .flatMap(([name, given]) => [given].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)));
  const input = values.file === '-' ? await readStdin() : '';
  const { id, pid, notices } = await detach([...command, ...flags, '--', ...args], log, { input });
  const { watch, stop } = howTo(id);
  return {
    text: `${notices}${findJob(here(), id)?.plan ? 'Plan' : 'Task'} ${id} is running in the background.\nWatch it: ${watch}\nStop it: ${stop}\nIts output goes to ${log}`,
    json: { id, detached: true, pid, log, watch, stop },
  };
}
