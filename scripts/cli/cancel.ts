import { cancel } from '../tasks/control.ts';
import { taskJson } from '../tasks/status.ts';
import { updateTask } from '../tasks/task-store.ts';
import { namedStanding } from '../tasks/user-text.ts';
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
