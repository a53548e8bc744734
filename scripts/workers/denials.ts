// Puts what a host refuses its worker on the record at once, so that any ending can name the cure.

import type { Denial } from '../hosts/launcher.ts';
import { record, type Task } from '../task/record.ts';
import { oneLine } from '../workspace/text.ts';
import { lackingFor, networkCure } from './permissions.ts';

const KEPT_DENIALS = 20;

async function cureFor(task: Task, { call, by }: Denial): Promise<string[]> {
  if (by === 'tool') return [];
  return by === 'sandbox' ? networkCure(task, call) : lackingFor(task, call);
}

/** Resolves to the change to make. */
export async function noteDenial(task: Task, { call, by }: Denial): Promise<(task: Task) => void> {
  const cure = await cureFor(task, { call, by });
  const denial = { call: oneLine(call, 200), allow: cure.slice(0, 5).map((one) => oneLine(one, 200)) };
  return (current) => {
    const others = current.denied.filter((one) => one.call !== denial.call);
    if (others.length === current.denied.length) record(current, { type: 'denied', ...denial });
    current.denied = [...others, denial].slice(-KEPT_DENIALS);
  };
}
