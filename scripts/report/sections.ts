// Fits the sections of a text for an agent into a number of bytes.
import { redacted } from '../workspace/secrets.ts';

export interface Section {
  title: string;
  body: string;
  /** In a log, the newest entries matter most. */
  keepEnd?: boolean;
}

export function cut({ body, keepEnd }: Section, bytes: number): string {
  const whole = Buffer.from(body);
  if (whole.length <= bytes) return body;
  const kept = (keepEnd ? whole.subarray(3 - bytes) : whole.subarray(0, bytes - 3)).toString().replaceAll('\uFFFD', '');
  return keepEnd ? `…${kept}` : `${kept}…`;
}

/** Short sections stay whole, and the long ones share what is left equally. */
export function fitted(sections: Section[], budget: number): string[] {
  const size = ({ body }: Section) => Buffer.byteLength(body);
  // Before the cut, since half of a secret is no longer recognised.
  const present = sections.filter(size).map((section) => ({ ...section, body: redacted(section.body) }));
  const shares = new Map<Section, number>();
  let left = budget - present.reduce((sum, { title }) => sum + title.length + 6, 0);
  for (const section of present.toSorted((a, b) => size(a) - size(b))) {
    const share = Math.min(size(section), Math.max(40, Math.floor(left / (present.length - shares.size))));
    shares.set(section, share);
    left -= share;
  }
  return present.map((section) => `## ${section.title}\n${cut(section, shares.get(section) ?? 0)}`);
}
