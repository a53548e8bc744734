import { briefForAgent } from '../report/brief.ts';
import { taskJson } from '../report/status.ts';
import { standing, termsOf } from '../report/user-text.ts';
import { refuseOtherCheckout, resume } from '../task/lifecycle.ts';
import { observed } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';
import { RESUME_FLAGS, readOptions } from './options.ts';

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
