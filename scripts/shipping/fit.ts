// Fits a pull request's parts into a length. Only whole blocks are left out, since half of one may be live markup.
import { redacted } from '../workspace/secrets.ts';
import { joined } from '../workspace/text.ts';
import type { Section } from './template.ts';

export interface Part extends Omit<Section, 'body'> {
  /** Paragraphs or items of a list, in Markdown. The most important come first. */
  blocks: string[];
  /** Blocks that the reader has to unfold. */
  folded?: { label: string; blocks: string[] };
}

const sizeOf = (blocks: string[]) => blocks.reduce((sum, block) => sum + block.length + 2, 0);

function within(blocks: string[], room: number): string {
  let text = '';
  let leftOut = 0;
  for (const [at, block] of blocks.entries()) {
    const continuesList = block.startsWith('- ') && blocks[at - 1]?.startsWith('- ');
    if (text.length + block.length + 2 > room) leftOut++;
    else text = joined(continuesList ? '\n' : '\n\n', text, block);
  }
  return joined('\n\n', text, leftOut > 0 && `_${leftOut} more left out for length._`);
}

/** Short parts stay whole, and the long ones share what is left. What is folded gives way first. */
export function fitted(parts: Part[], length: number): Section[] {
  const bodies = new Map<Part, string>();
  const wholeSize = ({ blocks, folded }: Part) => sizeOf([...blocks, ...(folded?.blocks ?? [])]);
  let left = length;
  for (const part of parts.toSorted((a, b) => wholeSize(a) - wholeSize(b))) {
    const room = left / (parts.length - bodies.size);
    const open = within(
      part.blocks.map((block) => redacted(block)),
      room,
    );
    const inside = within(part.folded?.blocks.map((block) => redacted(block)) ?? [], room - open.length);
    const fold = inside && `<details>\n<summary>${part.folded?.label}</summary>\n\n${inside}\n\n</details>`;
    const body = joined('\n\n', open, fold);
    bodies.set(part, body);
    left -= body.length;
  }
  return parts.map((part) => ({ title: part.title, fits: part.fits, body: bodies.get(part) ?? '' }));
}
