import { ECOSYSTEMS } from '../detection/ecosystems/index.ts';
import { PLACE, plainMessage } from '../detection/ecosystems/output.ts';
import { clip, joined, oneLine } from '../workspace/text.ts';
import { outputLines } from './output-lines.ts';

const MOST_LINES = 25;
const MOST_CHARACTERS = 1500;
const HEADLINE = 120;

const OUTPUTS = ECOSYSTEMS.flatMap(({ output }) => output ?? []);

/** Every ecosystem's patterns of one kind, with those that many tools share. */
function anyOf(kind: 'noise' | 'diagnostic' | 'failedTest' | 'summary', ...shared: RegExp[]): RegExp {
  const patterns = [...shared, ...OUTPUTS.flatMap((output) => output[kind] ?? [])];
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

const NOISE = anyOf('noise', /^(?:ok\s|✔|✓|√|PASS(?:ED)?\b)|\.\.\. ok$|\sPASSED\b|^[-=.^|│━⎯{} ]+$/);

/** Lines that report a failure, the most telling kind first. */
const FAILURES = [
  anyOf('diagnostic', /^\S+[:(]\d+(?:[:,]\d+)?\)?(?::| -) (?:fatal )?error\b/),
  anyOf('failedTest'),
  /^(?:# |Uncaught )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?::|$)/,
  /^(?:error|fatal|ERROR)\b|^\[ERROR\]|^(?:✖|×|✗|FAIL)|: (?:command )?not found|No such file|No module named|No rule to make/,
  /\b(?:[Ee]rrors?|ERRORS?|[Ff]ail(?:ed|ure|s)?|FAIL(?:ED|URE)?|[Ee]xpected|[Cc]annot|[Dd]enied)\b/,
];
const NO_FAILURE = /\b(?:0|[Nn]o) (?:error|fail)|\bfail(?:ed)? 0\b|^make(?:\[\d+\])?: \*\*\* \[/;
const SUMMARY = anyOf('summary', /^Found \d+ error/);
const EXPECTED = /^(?:[Ee]xpected(?: value)?|right): +([^|{[ ].*?),?$/;
const ACTUAL = /^(?:actual|Received(?: value)?|left): +([^|{[ ].*?),?$/;

/** The parts of a failed check's output that say what failed and where. */
export function failureExcerpt(output: string): { headline: string; excerpt: string } {
  const all = outputLines(output);
  const useful = all.filter((line) => !NOISE.test(line.trimStart()));
  const shown = useful.length > 0 && !all.some((line) => /^npm \S+ Missing script/.test(line)) ? useful : all;
  const lines = shown.map((line) => line.trimStart());
  for (const pattern of FAILURES) {
    if (!lines.some((line) => pattern.test(line))) continue;
    const anchors = lines.flatMap((line, index) =>
      pattern.test(line) && !misleads(lines, index, pattern) ? index : [],
    );
    const [first] = anchors;
    if (first === undefined) continue;
    const summary = lines.findLastIndex((line) => SUMMARY.test(line));
    // The first failure in full, then the names of the others, then as much of the rest as fits.
    const wanted = [first, summary, ...range(first + 1, 11), ...range(first - 3, 3).reverse(), ...anchors.slice(1, 7)];
    return {
      headline: oneLine(headlineAt(lines, first, anchors[1]), HEADLINE),
      excerpt: excerptOf(shown, [...wanted, ...range(first + 12, MOST_LINES)]),
    };
  }
  const last = lines.findLast((line) => !NO_FAILURE.test(line)) ?? lines.at(-1) ?? '';
  const tail = range(lines.length - MOST_LINES, MOST_LINES).reverse();
  return { headline: oneLine(last, HEADLINE), excerpt: excerptOf(shown, tail) };
}

function misleads(lines: string[], at: number, pattern: RegExp): boolean {
  const [line = '', ...after] = lines.slice(at, at + 4);
  if (pattern === FAILURES.at(-1)) return NO_FAILURE.test(line);
  return FAILURES.indexOf(pattern) < 2 && OUTPUTS.some((output) => output.misleads?.(line, after));
}

function range(from: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => from + offset);
}

/** Takes the wanted lines while they fit, and shows them in their own order. */
function excerptOf(lines: string[], wanted: number[]): string {
  const taken = new Map<number, string>();
  let room = MOST_CHARACTERS;
  for (const index of new Set(wanted)) {
    const line = clip(lines[index]?.replace(/━{4,}/, '') ?? '', 240).trimEnd();
    if (!line || line.length >= room || taken.size === MOST_LINES) continue;
    taken.set(index, line);
    room -= line.length + 1;
  }
  return [...taken]
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line)
    .join('\n');
}

function headlineAt(lines: string[], at: number, next = Number.POSITIVE_INFINITY): string {
  const line = lines[at] ?? '';
  // pytest marks every line of one failure.
  const after = lines.slice(at + 1, line.startsWith('E ') ? at + 40 : Math.min(next, at + 40));
  const before = lines.slice(Math.max(0, at - 4), at).reverse();
  const capture = (pattern: RegExp) => after.map((each) => pattern.exec(each)?.[1]).find(Boolean);
  const [expected, actual] = [capture(EXPECTED), capture(ACTUAL)];
  const what = expected && actual ? `expected ${clip(expected, 40)}, got ${clip(actual, 40)}` : messageOf(line, after);
  const eslint = /^(\d+):\d+ +error +(.*)/.exec(line);
  if (eslint) {
    const file = lines.slice(0, at).findLast((each) => !/^\d+:\d+ /.test(each));
    return `${file?.split(/[/\\]/).at(-1) ?? ''}:${eslint[1]} ${eslint[2]}`;
  }
  // TAP's `location` is where the test starts; its stack has the line that failed.
  const frames = after.filter((each) => !each.startsWith('location:'));
  const nearby = [line, ...(before.some((each) => each.startsWith('File "')) ? before : frames), ...after, ...before];
  const place = (line.endsWith('━') ? [line] : nearby).map((each) => PLACE.exec(each)).find(Boolean);
  const where = place && `${place[1]}:${place[2]}`;
  return joined(' ', where && !what.includes(where) && where, what);
}

function messageOf(line: string, after: string[]): string {
  const messages = OUTPUTS.flatMap((output) => output.message?.(line, after) ?? []);
  return messages[0] ?? plainMessage(line, after[0]);
}
