import { refuseOtherCheckout, resume, runsElsewhere } from '../gate/resume.ts';
import { briefForAgent } from '../report/brief.ts';
import { taskJson } from '../report/status.ts';
import { statusLine, termsLine } from '../report/status-line.ts';
import { observed } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { type Command, caller, HOST_FLAG, here, SESSION_FLAG } from './command.ts';
import { DETACH_FLAG } from './detach.ts';
import { chosenTarget, goOn } from './go-on.ts';
import { onlyNote, RESUME_FLAGS, readOptions } from './options.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: { ...RESUME_FLAGS, ...HOST_FLAG, ...DETACH_FLAG, ...SESSION_FLAG },
  async run(invocation) {
    const repo = here();
    const options = readOptions(invocation.values);
    const { owner, byAgent } = caller(invocation);
    const chosen = await chosenTarget(repo, invocation);
    const { values } = invocation;
    const isHeadless = typeof chosen === 'string' || values.detach || values.host;
    if (isHeadless || (onlyNote(values) && runsElsewhere(chosen, owner))) return goOn(repo, chosen, invocation);
    const task = await updateTask(repo, chosen.id, (current) => {
      if (owner.session && owner.session !== current.owner.session) refuseOtherCheckout(repo, current);
      resume(current, options, owner.session ? owner : undefined, byAgent);
      current.context.briefDue = !byAgent;
      return current;
    });
    const next =
      observed(task).status === 'active'
        ? 'Send any message in its session to set the agent going.'
        : statusLine(observed(task));
    return {
      text: byAgent ? await briefForAgent(repo, task) : `Resumed. ${termsLine(task)}\n${next}`,
      json: taskJson(task),
    };
  },
};
