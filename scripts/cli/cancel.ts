import { taskJson } from '../report/status.ts';
import { namedStanding } from '../report/user-text.ts';
import { cancel } from '../task/lifecycle.ts';
import { updateTask } from '../task/store.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  run(invocation) {
    const repo = here();
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      cancel(task, caller(invocation).byAgent);
      return { text: namedStanding(task), json: taskJson(task) };
    });
  },
};
