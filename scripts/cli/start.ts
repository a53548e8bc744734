import { opening } from '../report/agent-text.ts';
import { taskJson } from '../report/status.ts';
import { statusLine, termsLine } from '../report/status-line.ts';
import { joined } from '../workspace/text.ts';
import { type Command, caller, here, SESSION_FLAG } from './command.ts';
import { FILE_FLAG, IMPROVE_FLAG, readGoal, startFrom } from './goal.ts';
import { START_FLAGS } from './options.ts';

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
    const lines = owner.session ? [opening(task)] : [termsLine(task), statusLine(task)];
    return { text: joined('\n', ...notices, ...lines), json: { ...taskJson(task), notices } };
  },
};
