import { briefing } from '../tasks/agent-text.ts';
import { readOptions, START_FLAGS } from '../tasks/options.ts';
import { rulesFor } from '../tasks/rules.ts';
import { startTask } from '../tasks/start.ts';
import { taskJson } from '../tasks/status.ts';
import { standing, termsOf } from '../tasks/user-text.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { joined } from '../workspace/text.ts';
import { type Command, caller, here, SESSION_FLAG } from './command.ts';
import { FILE_FLAG, readGoal } from './goal.ts';

export const command: Command = {
  usage: 'GOAL | --file FILE',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: { ...FILE_FLAG, ...START_FLAGS, ...SESSION_FLAG },
  async run(invocation) {
    const repo = here();
    const { goal, values } = await readGoal(invocation, { ...START_FLAGS, ...SESSION_FLAG });
    const { owner, byAgent } = caller({ ...invocation, values });
    const options = readOptions(values);
    const rules = rulesFor(repo.root, await readWrittenSettings(repo.root), options, byAgent);
    const task = await startTask(repo, { ...options, goal, rules, owner });
    const text = owner.session ? briefing(task) : `${termsOf(task)}\n${standing(task)}`;
    return { text: joined('\n', ...rules.notices, text), json: { ...taskJson(task), notices: rules.notices } };
  },
};
