// Where each open box or task of a source went in the draft that was made from it.

import { oneLine } from '../workspace/text.ts';
import type { PlanFile } from './formats/index.ts';

export interface OpenWork {
  line: number;
  text: string;
}

export const ACCOUNTING = `After the fence, say where each of these went, in one line each. The forms are:
S1: item 2          (it is that item of your plan, or a part or a criterion of it)
S2: done when
S3: manual
S4: left out - the reason, which the user will read`;

const ANSWER = /^(?:[-+] )?S(\d+): ?(?:items? (\d+(?:, ?\d+)*)|(done when)|(manual)|left out ?[-–—:] ?(\S.*))\.?$/i;

export const labelled = ({ line, text }: OpenWork, index: number) =>
  `S${index + 1} (line ${line}) ${oneLine(text, 200)}`;

/** Work that the draft repeats word for word needs no line. */
export function accountFor(work: OpenWork[], plan: PlanFile, lines: string[]) {
  const answers = new Map(
    lines.map((line) => ANSWER.exec(line.replace(/[*`]/g, '').trim())).map((answer) => [Number(answer?.[1]), answer]),
  );
  const ofItems = plan.items.flatMap(({ title, criteria }) => [title, ...criteria]);
  const unclaimed = [...ofItems, ...plan.criteria, ...plan.manual];
  const errors: string[] = [];
  const leftOut: string[] = [];
  for (const [index, one] of work.entries()) {
    const [answer, , items, whole, manual, reason] = answers.get(index + 1) ?? [];
    const unknown = items?.split(/, ?/).find((id) => !plan.items.some((item) => item.id === id));
    const fault = (text: string) => errors.push(`${labelled(one, index)}: ${text}`);
    if (!answer && unclaimed.includes(one.text)) unclaimed.splice(unclaimed.indexOf(one.text), 1);
    else if (!answer) fault('it is not accounted for.');
    else if (unknown) fault(`the plan has no item ${unknown}.`);
    else if (whole && plan.criteria.length === 0) fault('the plan has no box under "Done when".');
    else if (manual && plan.manual.length === 0) fault('the plan has no manual step.');
    else if (reason) leftOut.push(`"${oneLine(one.text, 200)}" (line ${one.line}): ${oneLine(reason, 300)}`);
  }
  return { errors, leftOut };
}
