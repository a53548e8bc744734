import { stopSubject } from '../jobs/subjects.ts';
import { subjectJson } from '../report/status.ts';
import { namedLine } from '../report/status-line.ts';
import { isOpen } from '../task/record.ts';
import { askerOf, type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const subject = await stopSubject(repo, await chosenSubject(repo, invocation), 'pause-asked', askerOf(invocation));
    return { text: namedLine(subject), json: subjectJson(subject), failed: !isOpen(subject.task) };
  },
};
