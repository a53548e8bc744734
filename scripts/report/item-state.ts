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
  return joined(
    ' ',
    why ? `${state} (${why.replace(/\.$/, '')}).` : state,
    branch && status !== 'active' && (why ? `Its work is on ${branch}.` : `(its work is on ${branch})`),
  );
}
