// What a planner is asked, and whether its reply holds a plan that can be run.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pluginRoot } from '../workspace/plugin.ts';
import { Problem } from '../workspace/problem.ts';
import { redacted } from '../workspace/secrets.ts';
import { bullets, joined, oneLine } from '../workspace/text.ts';
import { ACCOUNTING, accountFor, labelled, type OpenWork } from './accounting.ts';
import { type PlanFile, readPlan } from './formats/index.ts';
import { ISSUE_LINE } from './formats/whole.ts';
import { splitReply } from './reply.ts';

/** What a plan is made from. */
export interface Wish {
  /** A few words, for the plan's file name. */
  name: string;
  /** Tells the planner what the quoted text is. */
  introduction: string;
  text: string;
  work: OpenWork[];
  /** The number of the issue that it is. */
  issue?: number;
}

export interface Draft {
  text: string;
  plan: PlanFile;
  leftOut: string[];
}

const quoted = (text: string) => redacted(text).trimEnd().replace(/^/gm, '> ');

export function requestFor({ introduction, text, work }: Wish): string {
  return joined(
    '\n\n',
    readFileSync(join(pluginRoot, 'skills/branch/references/planning.md'), 'utf8').trim(),
    '# Your task',
    'Draft one plan. You can only read: change no file, start no work, and ask no question.',
    introduction,
    quoted(text),
    work.length > 0 && `Its open boxes and tasks:\n${quoted(work.map(labelled).join('\n'))}`,
    'Your last message must hold the whole plan in one fence that opens with ````markdown and closes with ````.',
    work.length > 0 && ACCOUNTING,
  );
}

export const sendBack = (errors: string[]) =>
  `Your draft can't be used:\n${bullets(errors)}\n\nMend that, and give your whole reply again.`;

export const lastReply = (reply: string) => `Your last reply was:\n${quoted(reply)}`;

function faultsOf({ items }: PlanFile): string[] {
  return items.flatMap(({ id, title, criteria, done }) => {
    const item = `Item ${id}, "${oneLine(title, 80)}",`;
    if (done) return [`${item} is ticked. List only what is still to do.`];
    return criteria.length === 0 ? [`${item} has no criterion. Give it at least one, as a nested box.`] : [];
  });
}

/** Merging the plan's pull request closes the issue on this line, so the planner has no say in it. */
function withIssueLine(plan: string, issue: number | undefined): string {
  const lines = plan.split('\n').filter((line) => !ISSUE_LINE.test(line));
  const hasTitle = lines[0]?.startsWith('# ');
  if (issue) lines.splice(hasTitle ? 1 : 0, 0, `Issue: #${issue}`, ...(hasTitle && !lines[1] ? [] : ['']));
  return lines.join('\n');
}

export async function checkReply(reply: string, { work, issue }: Wish): Promise<Draft | { errors: string[] }> {
  try {
    const { plan: fenced, rest } = splitReply(redacted(reply));
    const written = withIssueLine(fenced, issue);
    const drafted = await readPlan(Buffer.from(written), 'The draft');
    const { errors: unaccounted, leftOut } = accountFor(work, drafted, rest);
    const errors = [...faultsOf(drafted), ...unaccounted];
    if (errors.length > 0) return { errors };
    const text = joined('\n', written, leftOut.length > 0 && `Left out of the source: ${leftOut.join('; ')}\n`);
    return { text, plan: await readPlan(Buffer.from(text), 'The draft'), leftOut };
  } catch (error) {
    if (error instanceof Problem) return { errors: [error.message] };
    throw error;
  }
}
