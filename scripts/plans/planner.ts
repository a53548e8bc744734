// Asks a planner for a draft until one passes our reader.

import type { Ask } from '../workers/planner.ts';
import { joined } from '../workspace/text.ts';
import { checkReply, type Draft, lastReply, requestFor, sendBack, type Wish } from './draft.ts';

const MOST_SEND_BACKS = 2;

export interface NoDraft {
  /** Why the planner gave no further reply, if it was asked for one. */
  stopped?: string;
  /** What is wrong with its last reply. */
  errors: string[];
  reply: string;
}

export async function draftPlan(
  wish: Wish,
  ask: Ask,
  onSendBack: (errors: string[]) => void,
): Promise<Draft | NoDraft> {
  const request = requestFor(wish);
  let last: NoDraft = { errors: [], reply: '' };
  let answer = await ask(request);
  for (let sentBack = 0; ; sentBack++) {
    const { reply, conversation, stopped } = answer;
    if (stopped) return { ...last, stopped, reply: reply.trim() ? reply : last.reply };
    const checked = await checkReply(reply, wish);
    if ('plan' in checked) return checked;
    last = { errors: checked.errors, reply };
    if (sentBack === MOST_SEND_BACKS) return last;
    onSendBack(last.errors);
    const again = sendBack(last.errors);
    answer = await ask(conversation ? again : joined('\n\n', request, lastReply(reply), again), conversation);
  }
}
