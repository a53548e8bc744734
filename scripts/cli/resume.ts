import { briefForAgent } from '../handoff/brief.ts';
import { refuseOtherCheckout, resume } from '../tasks/control.ts';
import { RESUME_FLAGS, readOptions } from '../tasks/options.ts';
import { taskJson } from '../tasks/status.ts';
import { observed } from '../tasks/task.ts';
import { updateTask } from '../tasks/task-store.ts';
import { standing, termsOf } from '../tasks/user-text.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: { ...RESUME_FLAGS, ...SESSION_FLAG },
  async run(invocation) {
    const repo = here();
    const options = readOptions(invocation.values);
    const { owner, byAgent } = caller(invocation);
    const task = await updateTask(repo, chosenTask(repo, invocation).id, (current) => {
      if (owner.session && owner.session !== current.session) refuseOtherCheckout(repo, current);
      resume(current, options, owner.session ? owner : undefined, byAgent);
      current.briefDue = !byAgent;
      return current;
    });
    const next =
      observed(task).status === 'active'
        ? 'Send any message in its session to set the agent going.'
        : standing(observed(task));
    return {
      text: byAgent ? await briefForAgent(repo, task) : `Resumed. ${termsOf(task)}\n${next}`,
      json: taskJson(task),
    };
  },
};
