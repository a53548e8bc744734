import { addressed, sendNote } from '../jobs/notes.ts';
import { chooseSubject } from '../jobs/subjects.ts';
import { subjectJson } from '../report/status.ts';
import type { Subject } from '../report/subject.ts';
import { sessionTask, TASK_ID } from '../task/store.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { askerOf, type Command, caller, here, type Invocation, type Report, SESSION_FLAG } from './command.ts';
import { readOptions } from './options.ts';

export async function noteTo(repo: Repo, to: Subject, text: string, invocation: Invocation): Promise<Report> {
  const { owner, byAgent } = caller(invocation);
  // A stop that is answered with a note costs nothing, so an agent could keep itself going for ever.
  if (process.env.OUROBOROS_TASK || (byAgent && owner.session === to.task.owner.session))
    throw new Problem("An agent can't send a note to its own work. Write it in the scratchpad.");
  const { note = '' } = readOptions({ note: text });
  const sent = await sendNote(repo, to, { text: note, by: askerOf(invocation) });
  return { text: sent.text, json: subjectJson(sent.subject) };
}

function idAndText(repo: Repo, args: string[]): { id?: string; text: string } {
  const [first = '', second = ''] = args;
  if (args.length === 1 && /\s/.test(first)) return { text: first };
  // One word before a quoted text is meant as an id, even if it is misspelt.
  const isNamed = args.length === 2 && TASK_ID.test(first) && /\s/.test(second);
  return isNamed ? { id: first, text: second } : addressed(repo, args.join(' '));
}

export const command: Command = {
  usage: '[TASK] TEXT',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const { id, text } = idAndText(repo, invocation.args);
    const { session } = caller(invocation).owner;
    const own = session ? sessionTask(repo, session)?.id : undefined;
    return noteTo(repo, await chooseSubject(repo, id ?? own, null), text, invocation);
  },
};
