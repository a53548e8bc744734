import { taskJson } from '../report/status.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { pause } from '../task/lifecycle.ts';
import { isOpen } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { askerOf, type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  run(invocation) {
    const repo = here();
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      pause(task, { type: 'pause-asked', by: askerOf(invocation) });
      return { text: namedStatusLine(task), json: taskJson(task), failed: !isOpen(task) };
    });
  },
};
