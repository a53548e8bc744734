import { briefing } from '../tasks/agent-text.ts';
import { resume } from '../tasks/control.ts';
import { RESUME_FLAGS, readOptions } from '../tasks/options.ts';
import { taskJson } from '../tasks/status.ts';
import { updateTask } from '../tasks/task-store.ts';
import { standing, termsOf } from '../tasks/user-text.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: { ...RESUME_FLAGS, ...SESSION_FLAG },
  run(invocation) {
    const repo = here();
    const options = readOptions(invocation.values);
    const { owner, byAgent } = caller(invocation);
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      resume(task, options, owner.session ? owner : undefined, byAgent);
      const next =
        task.status === 'active' ? 'Send any message in its session to set the agent going.' : standing(task);
      return {
        text: byAgent ? `Goal: ${task.goal}\n${briefing(task)}` : `Resumed. ${termsOf(task)}\n${next}`,
        json: taskJson(task),
      };
    });
  },
};
