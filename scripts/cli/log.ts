import { findingLine } from '../evidence/weakened/finding.ts';
import { checkLine, standing, withoutNext } from '../report/user-text.ts';
import { type HistoryEntry, observed } from '../task/record.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

/** Swedish dates are written as in ISO 8601, in local time. */
const localTime = (at: string) => new Date(at).toLocaleString('sv-SE');

function lines({ at, text, iteration, tree, checks = [], findings = [] }: HistoryEntry): string {
  const said = withoutNext(text);
  const evidence = checks.map((check) =>
    joined(
      ', ',
      checkLine({ ...check, headline: check.log ? '' : check.headline }),
      check.outcome !== 'passed' && check.exitCode !== null && `exit code ${check.exitCode}`,
      check.log && `${(check.durationMs / 1000).toFixed(1)} s, ${check.log}`,
    ),
  );
  const where = tree && !said.includes(tree.slice(0, 6)) && `(tree ${tree.slice(0, 6)})`;
  return joined(
    '\n    ',
    joined(' ', `${localTime(at)} `, iteration !== undefined && `[${iteration}]`, said, where),
    ...evidence,
    ...findings.map(findingLine),
  );
}

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const task = observed(chosenTask(here(), invocation));
    return {
      text: joined(
        '\n\n',
        `${task.id}: ${oneLine(task.goal)}`,
        task.history.map(lines).join('\n'),
        task.status !== 'complete' && standing(task),
      ),
      json: { id: task.id, status: task.status, events: task.history },
    };
  },
};
