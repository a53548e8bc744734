import { taskJson } from '../report/status.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { cancel } from '../task/lifecycle.ts';
import { updateTask } from '../task/store.ts';
import { askerOf, type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  run(invocation) {
    const repo = here();
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      cancel(task, { type: 'cancel-asked', by: askerOf(invocation) });
      return { text: namedStatusLine(task), json: taskJson(task) };
    });
  },
};
