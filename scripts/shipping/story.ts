// What a pull request tells of the work itself: what changed and why, and what was assumed.
import { accountOf, worthALook } from '../report/accounts.ts';
import { type ItemFacts, landedItems } from '../report/subject.ts';
import type { Task } from '../task/record.ts';
import { readScratchpad } from '../task/scratchpad.ts';
import { inertBlocks, inertLine } from '../workspace/inert.ts';
import { outline } from '../workspace/markdown.ts';
import { clip, oneLine, printable } from '../workspace/text.ts';
import type { Part } from './fit.ts';
import type { Work } from './work.ts';

const TEXT_LENGTH = 20_000;
const OVERVIEW_LENGTH = 3000;
const ACCOUNTS_LENGTH = 24_000;
/** Such as "## Summary", which says nothing under a heading of ours. */
const OPENING_HEADING = /^#{1,6} .{1,20}\n+/;
const REASONS = /overview|summary|\bwhy\b|motivation|background|problem|purpose|introduction|description|^goals?$/i;

/** It is written for the pull request, so its Markdown is meant. Still, it must not hide or swallow what follows. */
function description(given = ''): string[] {
  const text = clip(printable(given), TEXT_LENGTH).trim();
  const endsCleanly = outline(`${text}\n\n# end`).sections.at(-1)?.title === 'end';
  return text && endsCleanly && !/<[a-z!?/]/i.test(text) ? [text] : inertBlocks(text);
}

/** A plan also instructs its agents, and lists what has a place of its own here. Only its reasons are wanted. */
function reasonsIn(overview: string): string {
  const { lines, sections } = outline(overview);
  const reasons = sections.filter(({ level, title }) => level === 0 || REASONS.test(title));
  const text = reasons.flatMap(({ bodyStart, end }) => lines.slice(bodyStart, end));
  return text
    .filter((line) => !/^\W*issue\W+\d+\W*$/i.test(line))
    .join('\n')
    .trim();
}

/** A bare "Done." tells nothing, and then its scratchpad may. */
function toldBy(task: Task | undefined, length = 4000): string[] {
  if (!task) return [];
  const said = task.status === 'complete' ? accountOf(task).replace(OPENING_HEADING, '') : '';
  return inertBlocks(clip(said.length > 20 || task.job ? said : readScratchpad(task).sections.completed, length));
}

function itemBlocks(items: ItemFacts[]): string[] {
  const length = Math.min(4000, Math.max(200, ACCOUNTS_LENGTH / items.length));
  return items.map(({ item, receipt, tasks }) => {
    const heading = `**${inertLine(item.title, 120)}** (${receipt?.commit.slice(0, 7)})`;
    return [heading, ...toldBy(tasks.at(-1), Math.floor(length))].join('\n\n');
  });
}

export function story({ task, job, shipment }: Work, commits: { id: string; subject: string }[]): Part[] {
  const plan = job?.record.plan;
  const why = plan
    ? reasonsIn(plan.overview) || job.record.title
    : (job?.record.finding?.text ?? task?.goal ?? shipment.title ?? '');
  const log = commits.map(({ id, subject }) => `- ${inertLine(subject)} (${id})`);
  const uncommitted = commits.length === 0 ? ['Nothing is committed yet: this describes the working tree.'] : [];
  const told = plan ? itemBlocks(landedItems(job.items)) : toldBy(job?.items[0]?.tasks.at(-1) ?? task);
  const needsLog = told.length === 0 || (!plan && commits.length > 1);
  // An issue stays open while a part of the plan is missing.
  const issue = plan?.issue ? [`${task?.status === 'complete' ? 'Closes' : 'Part of'} #${plan.issue}`] : [];
  const remarks = task ? worthALook({ task, job }, ({ item }, text) => `${text} (${oneLine(item.title, 80)})`) : [];
  return [
    {
      title: 'Summary',
      fits: /summary|description|what|why|motivation|overview/i,
      blocks: [...description(shipment.description), ...inertBlocks(clip(why, OVERVIEW_LENGTH))],
    },
    { title: '', fits: /\bissues?\b|\btickets?\b/i, blocks: issue },
    {
      title: 'Changes',
      fits: /\bchanges\b|\bchanged\b|\bcommits\b/i,
      blocks: [...uncommitted, ...told, ...(needsLog ? log : [])],
    },
    {
      title: 'Assumptions and notes',
      fits: /assumption|notes? (?:for|to) (?:the )?review/i,
      blocks: remarks.map(({ text }) => `- ${inertLine(text, 800)}`),
    },
  ];
}
