import { detect, summary } from '../shipping/stopping-point.ts';
import { workOf } from '../shipping/work.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK | ID]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const work = await workOf(
      repo,
      invocation.args[0] ?? chosenTask(repo, invocation).id,
      caller(invocation).owner.session,
    );
    const point = await detect(work, true);
    return { text: summary(work, point), json: { taskId: work.id, ...point } };
  },
};
