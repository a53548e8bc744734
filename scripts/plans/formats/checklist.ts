import { afterIds } from './after.ts';
import type { Reading } from './format.ts';
import { headingOf, layoutOf, unboxedCriteria } from './layout.ts';
import type { Span } from './ledger.ts';
import { AFTER, isAside } from './marks.ts';
import type { Page } from './page.ts';
import { boxPart, type Part } from './parts.ts';
import { reading } from './reading.ts';
import { workAt } from './work.ts';

const OWN_ID = /^[*[]{0,3}(T\d+|[A-Z]+-\d+)[*\]:.]{0,4}\s+/;

/** Any Markdown with boxes. An item is a box that is under no other, and waits for the phase before its own. */
export function checklist(page: Page): Reading {
  const all = page.boxes.filter(({ parent, role }) => !parent && role !== 'criterion');
  const { phaseOf, isAmbiguous } = layoutOf(page, all);
  const tops = all.filter((box) => box.done || isAside(box.role) || !isAmbiguous(box));

  // Two items may well begin with the same ticket's number, which is then no id.
  const work = tops.filter(({ role }) => !isAside(role));
  const hasIds = new Set(work.flatMap(({ text }) => OWN_ID.exec(text)?.[1] ?? [])).size === work.length;
  let position = 0;
  const parts = tops.map((box): Part => {
    const [label = '', id] = (hasIds && OWN_ID.exec(box.text)) || [];
    const title = (id ? box.text.slice(label.length).replaceAll('**', '') : box.text).replace(AFTER, '');
    const heading = headingOf(page, box);
    const part = boxPart(page, box, id ?? (isAside(box.role) ? `line ${box.start + 1}` : String(++position)), title);
    return { ...part, explicitId: Boolean(id), ...(heading && heading.level > 1 && { under: `## ${heading.title}` }) };
  });

  const unclear: Part[] = [];
  const phases: { span: Span; ids: string[] }[] = [];
  for (const part of parts.filter(({ role }) => !isAside(role))) {
    const span = phaseOf(part);
    if (span && span !== phases.at(-1)?.span) phases.push({ span, ids: [] });
    if (span) phases.at(-1)?.ids.push(part.id);
    const earlier = span ? phases.at(-2)?.ids : undefined;
    const after = afterIds(page, part, parts);
    if (!after) unclear.push(part);
    part.dependsOn = [...(earlier ?? []), ...(after ?? [])];
  }
  const found = reading('checklist', page, parts);
  const doubt = 'counts past a manual or optional box, so it may mean either of two items';
  for (const { start } of unclear) found.ledger.doubt(workAt(page, start, doubt));
  for (const line of unboxedCriteria(page))
    found.ledger.doubt(workAt(page, line, 'may be a criterion, but has no box'));
  return found;
}
