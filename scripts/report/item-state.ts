// Where an item stands, in words.
import type { Cause } from '../../schemas/events.ts';
import { joined } from '../workspace/text.ts';
import { causeText } from './causes.ts';

const WORDS: Record<string, string> = {
  active: 'under way',
  complete: 'done',
  done: 'skipped, since it was ticked already',
};

export function itemState(item: { status: string; commit?: string; branch?: string; cause?: Cause | null }): string {
  const { status, commit, branch, cause = null } = item;
  const why = causeText(cause);
  const state = `${WORDS[status] ?? status}${status === 'complete' && commit ? ` as ${commit.slice(0, 7)}` : ''}`;
  const kept = status !== 'active' && branch;
  if (why) return joined(' ', `${state} (${why.replace(/\.$/, '')}).`, kept && `Its work is on ${kept}.`);
  return joined(' ', state, kept && `(its work is on ${kept})`);
}
