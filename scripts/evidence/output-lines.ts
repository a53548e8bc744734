import { printable } from '../workspace/text.ts';

const LONGEST_LINE = 600;

/** A check's output as a terminal would leave it. Lines are cut short, which bounds the cost of any pattern. */
export function outputLines(output: string): string[] {
  return output.split('\n').flatMap((raw) => {
    if (/^[ -~]*$/.test(raw)) return raw.slice(0, LONGEST_LINE).trimEnd() || [];
    const drawn = raw.split('\r').findLast((frame) => printable(frame.slice(0, LONGEST_LINE)).trim() !== '');
    return drawn ? printable(drawn.slice(0, LONGEST_LINE)).trimEnd() : [];
  });
}
