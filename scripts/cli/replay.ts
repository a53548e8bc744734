import { replay } from '../stuck/replay.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { count, oneLine } from '../workspace/text.ts';
import { type Command, printLine } from './command.ts';

export const command: Command = {
  usage: 'FILE',
  mostArgs: 1,
  async run({ args: [file], values }) {
    if (!file) throw new UsageProblem('Name a JSON Lines file of runs, or a Claude Code transcript.');
    for await (const run of replay(file)) {
      const { id, alarm, reason, steps } = run;
      const finding =
        alarm === null ? `no loop in ${count(steps, 'step')}` : `loop at step ${alarm} of ${steps}: ${reason}`;
      printLine(values.json ? run : `${oneLine(String(id))}: ${finding}`);
    }
    return { text: '' };
  },
};
