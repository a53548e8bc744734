import { taskJson } from '../report/status.ts';
import { namedStanding } from '../report/user-text.ts';
import { pause } from '../task/lifecycle.ts';
import { isOpen } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  run(invocation) {
    const repo = here();
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      pause(task, caller(invocation).byAgent ? "paused from the agent's shell" : 'the user paused it');
      task.resumesOnPrompt = false;
      return { text: namedStanding(task), json: taskJson(task), failed: !isOpen(task) };
    });
  },
};
