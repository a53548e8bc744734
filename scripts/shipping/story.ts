// What a pull request tells of the work itself, from the same facts as the report.
import { causeText } from '../report/causes.ts';
import { type ReportFacts, reviewsOf } from '../report/facts.ts';
import { spending } from '../report/spending.ts';
import type { Task } from '../task/record.ts';
import { SIGNALS } from '../task/roles.ts';
import { readScratchpad } from '../task/scratchpad.ts';
import { code, inertBlock, inertLine } from '../workspace/inert.ts';
import { bullets, clip, count, joined, printable, someOf } from '../workspace/text.ts';

/** GitHub refuses a body of over 65,536 characters. */
const HISTORY_LENGTH = 15_000;

/** Its last message, or else its scratchpad. A bare "Done." tells nothing. */
function accountOf(task: Task): string {
  const claim = task.status === 'complete' ? (task.context.attempts.at(-1)?.output ?? '') : '';
  const said = claim
    .split('\n')
    .filter((line) => !line.includes(SIGNALS[task.role]))
    .join('\n')
    .trim();
  return printable(clip(said.length > 20 ? said : readScratchpad(task).sections.completed, 2000));
}

export function whatChanged(
  facts: ReportFacts | undefined,
  changes: { path: string; added: number; removed: number }[],
): string {
  const largest = changes.toSorted((a, b) => b.added + b.removed - a.added - a.removed).map(({ path }) => code(path));
  const files = changes.length > 0 ? `This changes ${someOf(largest, 4)}.` : 'No file has changed.';
  const items =
    facts?.job?.items
      .filter(({ status }) => status === 'complete' && facts.job?.record.plan)
      .map(({ item }) => inertLine(`${item.id}: ${item.title}`)) ?? [];
  const account = facts && !facts.job?.record.plan && accountOf(facts.job?.items[0]?.tasks.at(-1) ?? facts.task);
  return joined(
    '\n\n',
    files,
    items.length > 0 && `It has ${count(items.length, 'item')} of the plan:\n\n${bullets(items, 100)}`,
    account && `In the agent's own words:\n\n${inertBlock(account)}`,
  );
}

function happenedIn(task: Task, label: string, approved?: string): string[] {
  const reviews = reviewsOf(task)
    .filter(({ verdict, tree }) => verdict === 'rejected' || (tree && tree === approved))
    .map(({ verdict, words, overruled, void: isVoid }) =>
      joined(
        '\n\n',
        `${label}Review: **${verdict}**${overruled ? ', and then overruled' : ''}${isVoid ? ', but void' : ''}.`,
        words && inertBlock(clip(words, 2000)),
      ),
    );
  const stops = task.events.flatMap((event) =>
    event.type === 'blocked' || event.type === 'exhausted'
      ? `${label}It stopped as **${event.type}**: ${code(causeText(event.cause) ?? '', 600)}`
      : [],
  );
  return [...stops, ...reviews];
}

/** An approval of other content than `tree` is left out, since it would read as one of this. */
export function historyOf({ task, job, costless }: ReportFacts, tree: string): string {
  const parts = [
    ...(job?.items ?? []).flatMap(({ item, tasks }) => tasks.flatMap((one) => happenedIn(one, `${code(item.id)}: `))),
    ...happenedIn(task, '', tree),
  ];
  let room = HISTORY_LENGTH;
  const fitting = parts
    .toReversed()
    .filter((part) => {
      room -= part.length;
      return room > 0;
    })
    .reverse();
  const rest =
    fitting.length < parts.length &&
    `${parts.length - fitting.length} earlier ones are in \`ouroboros report ${task.id}\`.`;
  return joined('\n\n', rest, ...fitting, `It took ${spending(task, costless).replace(/[^\w ,.$]/g, '')}.`);
}
