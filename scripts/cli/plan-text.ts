// A plan as it was read, in words.

import type { PlanFile, PlanItem } from '../plans/formats/index.ts';
import { optionalLine } from '../report/job.ts';
import { redacted } from '../workspace/secrets.ts';
import { joined, oneLine } from '../workspace/text.ts';

export type ShownItem = Pick<PlanItem, 'id' | 'title' | 'criteria' | 'dependsOn' | 'done'>;
type Shown = Pick<PlanFile, 'criteria' | 'manual' | 'assumptions' | 'issue' | 'optional'> & { items: ShownItem[] };

const listed = (texts: string[]) => texts.map((one) => `    - ${oneLine(redacted(one), 300)}`);
const section = (title: string, texts: string[]) => texts.length > 0 && joined('\n', title, ...listed(texts));

function itemText({ id, title, criteria, dependsOn, done }: ShownItem): string {
  const state = done ? '(skipped: done already)' : dependsOn.length > 0 && `(after ${oneLine(dependsOn.join(', '))})`;
  const line = joined(' ', `${oneLine(id, 40)}  ${oneLine(redacted(title))}`, state);
  return joined('\n', line, ...(done ? [] : listed(criteria)));
}

export const planText = ({ items, criteria, manual, assumptions, issue, optional }: Shown) =>
  joined(
    '\n',
    ...items.map(itemText),
    section('Done when:', criteria),
    section('Manual steps, which are yours:', manual),
    section('Assumptions:', assumptions),
    issue !== null && `Issue: #${issue}`,
    optionalLine(optional),
  );
