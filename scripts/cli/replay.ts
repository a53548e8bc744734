import { replay } from '../stuck/replay.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { count, oneLine, printable } from '../workspace/text.ts';
import { type Command, printLine } from './command.ts';

const MOST_NAMED = 10;

export const command: Command = {
  usage: 'FILE',
  mostArgs: 1,
  async run({ args: [file], values }) {
    if (!file) throw new UsageProblem('Name a JSON Lines file of runs, or a Claude Code transcript.');
    const skipped = new Set<number>();
    for await (const run of replay(file)) {
      for (const line of run.skippedLines) skipped.add(line);
      const { id, alarm, reason, steps } = run;
      const finding =
        alarm === null ? `no loop in ${count(steps, 'step')}` : `loop at step ${alarm} of ${steps}: ${reason}`;
      printLine(values.json ? run : `${oneLine(String(id))}: ${finding}`);
    }
    for (const line of [...skipped].slice(0, MOST_NAMED))
      process.stderr.write(`ouroboros: ${printable(file)}, line ${line}: skipped, as it is not a JSON object.\n`);
    if (skipped.size > MOST_NAMED) process.stderr.write(`ouroboros: skipped ${count(skipped.size, 'line')} in all.\n`);
    return { text: '' };
  },
};
