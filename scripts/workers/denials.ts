// Puts what a host refuses its worker on the record at once, so that any ending can name the cure.
import type { Denial } from '../hosts/launcher.ts';
import { record, type Task } from '../task/record.ts';
import { oneLine } from '../workspace/text.ts';

const KEPT_DENIALS = 20;

/** Resolves to the change to make. */
export async function noteDenial(task: Task, { call, by }: Denial): Promise<(task: Task) => void> {
  // A hook can reach this file, and has no use for the shell parser.
  const { lackingFor, networkCure } = await import('./permissions.ts');
  const cure = by === 'tool' ? [] : by === 'sandbox' ? networkCure(task, call) : await lackingFor(task, call);
  const denial = { call: oneLine(call, 200), allow: cure.slice(0, 5).map((one) => oneLine(one, 200)) };
  return (current) => {
    const others = current.denied.filter((one) => one.call !== denial.call);
    if (others.length === current.denied.length) record(current, { type: 'denied', ...denial });
    current.denied = [...others, denial].slice(-KEPT_DENIALS);
  };
}
