// Stops a worker's shell command, on a host whose own rules can't.
import type { Answer, Payload } from '../scripts/hosts/event.ts';
import { field } from '../scripts/hosts/launcher.ts';
import { refusalOf } from '../scripts/hosts/rules.ts';
import { readTask, updateTask } from '../scripts/task/store.ts';
import { noteDenial } from '../scripts/workers/denials.ts';
import { requireRepo } from '../scripts/workspace/repo.ts';

export async function refusal({ cwd, tool_input: input }: Payload): Promise<Answer> {
  const call = String(field(input, 'command'));
  const agent = refusalOf(call);
  const id = process.env.OUROBOROS_TASK;
  if (!agent || !id || process.env.OUROBOROS_ROLE === 'reviewer') return { agent };
  // Codex's output says nothing of a call that a hook has stopped.
  const repo = requireRepo(String(cwd));
  await updateTask(repo, id, await noteDenial(readTask(repo, id), { call, by: 'command' }));
  return { agent };
}
