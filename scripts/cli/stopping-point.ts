import { detect, summary } from '../shipping/stopping-point.ts';
import { subjectOf } from '../shipping/subject.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK | ID]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const subject = await subjectOf(
      repo,
      invocation.args[0] ?? chosenTask(repo, invocation).id,
      caller(invocation).owner.session,
    );
    const point = await detect(subject, true);
    return { text: summary(subject, point), json: { taskId: subject.id, ...point } };
  },
};
