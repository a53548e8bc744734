import { AFTER } from './marks.ts';
import type { Page } from './page.ts';
import type { Part } from './parts.ts';

/** The number that a person wrote on a box: `1. [ ] Title` or `- [ ] 1. Title`. */
const WRITTEN = /^\s*(?:(\d+)[.)]\s+\[|\S+\s+\[.?\]\s+\**(\d+)[.)])/;

/** The ids that a box's `(after: 1, 2)` names, or null if a number could mean two boxes. */
export function afterIds({ lines, roles }: Page, part: Part, parts: Part[]): string[] | null {
  const names = [...(part.own?.text ?? '').matchAll(AFTER)]
    .flatMap(([, list = '']) => list.split(/[\s,]+/))
    .filter((name) => name && name !== 'and')
    .map((name) => name.replace(/^#/, ''));
  const numberOn = ({ start }: Part) => {
    const [, before, after] = WRITTEN.exec(lines[start] ?? '') ?? [];
    return before ?? after;
  };
  const counted = parts.filter(({ start }) => roles[start]?.length === 0);
  const ids = names.map((name) => {
    const written = parts.filter((one) => numberOn(one) === name);
    if (written.length === 1) return written[0]?.id;
    // Ids skip the boxes that are no items, and a person who counts boxes doesn't.
    const [byId, byCount] = [parts.find(({ id }) => id === name), counted[Number(name) - 1]];
    if (!byCount || byId === byCount) return name;
    return !byId || byId === part ? byCount.id : undefined;
  });
  return ids.every((id) => id !== undefined) ? ids : null;
}
