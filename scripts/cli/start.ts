import { loopStep } from '../handoff/improve.ts';
import { briefing } from '../tasks/agent-text.ts';
import { START_FLAGS } from '../tasks/options.ts';
import { taskJson } from '../tasks/status.ts';
import { standing, termsOf } from '../tasks/user-text.ts';
import { joined } from '../workspace/text.ts';
import { type Command, caller, here, SESSION_FLAG } from './command.ts';
import { FILE_FLAG, IMPROVE_FLAG, readGoal, startFrom } from './goal.ts';

const FLAGS = { ...START_FLAGS, ...IMPROVE_FLAG, ...SESSION_FLAG };

export const command: Command = {
  usage: 'GOAL | --file FILE',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: { ...FILE_FLAG, ...FLAGS },
  async run(invocation) {
    const repo = here();
    const { goal, values } = await readGoal(invocation, FLAGS);
    const { owner } = caller({ args: [], values });
    const { task, notices } = await startFrom(repo, { args: [], values }, { goal, owner });
    const lines = owner.session ? [briefing(task), loopStep(task)?.instructions] : [termsOf(task), standing(task)];
    return { text: joined('\n', ...notices, ...lines), json: { ...taskJson(task), notices } };
  },
};
