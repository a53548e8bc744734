// Reads the tests of a file, with their assertions and the marks that switch them off.
import type { Language } from '../detection/ecosystems/language.ts';

interface Place {
  file: string;
  line: number;
}

export interface Assertion extends Place {
  text: string;
  shape: string;
  /** What a `.should` or the like hangs on. */
  subject: string;
}

/** The code outside a file's tests counts as one with no name: a bare script has nothing else. */
export interface Test extends Place {
  name: string;
  shape: string;
  assertions: Assertion[];
  /** Without comments. */
  body: string;
  /** Its lines that hold no assertion. */
  setUp: string[];
  /** Nothing in it looks able to fail it. */
  isEmpty: boolean;
}

export interface Mark extends Place {
  text: string;
  /** It skips its test under no condition. */
  isOutright?: boolean;
  /** Absent for a mark on a whole suite or file. */
  test?: Test;
}

type Range = [from: number, to: number];

/** A file's text, with the two forms of it that `blanked` gives. */
interface Source {
  file: string;
  text: string;
  code: string;
  bare: string;
  language: Language;
  lineAt(offset: number): number;
}

/** What is left when a formatter's choices are taken away. */
export const shapeOf = (code: string) => code.replace(/[\s'"`,;(){}\\]+/g, '');

const ALWAYS_TRUE =
  /^(?:assert|expect|t\.)[\w.!]*[\s(]+(?:true|1)\s*(?:$|(?:, "[^"]*")?\)$|\)\.to\w+\((?:true|1)?\)$)/i;
const SAME_SIDES =
  /^(?:assert |assert[\w.]{0,20}(?:equals?|_eq!|same)\((?:t, )?|expect\()([\w"']+)(?: == |, |\)\.to(?:Be|Equal)\()\1\)?$/i;
const NO_MATCHER = /^expect\((?![\s\S]*\)\s*[.-])[^,]*\)$/;
const cannotFail = (text: string) => [ALWAYS_TRUE, SAME_SIDES, NO_MATCHER].some((one) => one.test(text.trim()));
const SWALLOWS =
  /\bexcept(?: (?:Base)?Exception| AssertionError)?:\s{1,80}pass\b|\bcatch ?(?:\((?:(?:Throwable|AssertionError) )?\w+\) ?)?\{\s{0,200}\}/g;
const PLAIN_SKIP = /\.Skip(?:f|Now)?\($|\.skip\(?$|skipTest$|markTestSkipped\($/;
const CONDITION = /\b(?:if|unless|except|catch|case)\b|&&|\|\||\?/;
const FUNCTION = /\b(?:function|def|func|fn|fun|void|const(?= \w+ = (?:async )?\()) (\w+)/;
/** Anything that may fail a test without being one of the language's assertions. */
const MAY_FAIL =
  /assert|expect|should|verif|check|must|ensure|valid|compare|match|equal|throw|raise|reject|panic|unwrap|fail|snapshot|done|\bt\.(?!log|parallel|helper)\w|[(,] ?t[,)]|\?[;.]|\b(?:get|find)By|\bcy\.|test\w*[(!]/i;
const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** Up to the first line break outside brackets that no `.method` follows. */
function statementEnd(bare: string, from: number): number {
  const limit = Math.min(bare.length, from + 2000);
  for (let at = from, depth = 0; at < limit; at++) {
    const char = bare.charAt(at);
    const endsLine = char === '\n' && !/^\s*\./.test(bare.slice(at, at + 80));
    if ('([{'.includes(char)) depth++;
    else if (')]}'.includes(char) && --depth < 0) return at;
    else if (depth === 0 && (char === ';' || endsLine)) return at;
  }
  return limit;
}

/** Where a test ends, at the latest where the next one starts. */
function bodyEnd(bare: string, start: number, body: number, limit: number, language: Language): number {
  if (language.indented) {
    const indent = start - bare.lastIndexOf('\n', start) - 1 - (bare.endsWith('async ', start) ? 6 : 0);
    const dedent = bare.slice(body, limit).search(new RegExp(`\\n[ \\t]{0,${indent}}[\\w@]`));
    return dedent < 0 ? limit : body + dedent;
  }
  // A test that is a call ends with the call's bracket, and one that is a function with its brace.
  const isCall =
    /['"]$|\(\s*`[^`]*`$/.test(bare.slice(start, body)) ||
    !/\b(?:func|fn|fun|function|void|Task)\s/.test(bare.slice(start, body));
  const [open, close] = isCall ? '()' : '{}';
  for (let at = body, depth = Number(isCall); at < limit; at++) {
    if (bare[at] === open) depth++;
    else if (bare[at] === close && --depth === 0) return at + 1;
  }
  return limit;
}

/** Finds the line of each of many offsets without counting from the top each time. */
function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; line += Number(text[at++] === '\n')) lines[at] = line;
  return (offset) => lines[offset] ?? 1;
}

/** The text without its comments, and without the insides of its strings too. Every offset stays as it was. */
export const blanked = (text: string, { lexemes }: Language) => ({
  code: text.replace(lexemes, (whole, comment) => (comment ? blank(whole) : whole)),
  bare: text.replace(lexemes, (whole, comment) =>
    comment ? blank(whole) : whole.charAt(0) + blank(whole.slice(1, -1)) + whole.slice(-1),
  ),
});

/** Matches the language's assertions, and calls of the file's own functions that hold one. */
function assertionsOrHelpers(bare: string, outside: Range[], { assertion }: Language): RegExp {
  const helpers = outside.flatMap((range) => {
    const parts = bare.slice(...range).split(FUNCTION);
    return parts.filter(
      (name, at) => at % 2 === 1 && !/^test/i.test(name) && (parts[at + 1] ?? '').search(assertion) >= 0,
    );
  });
  if (helpers.length === 0) return assertion;
  return new RegExp(`${assertion.source}|(?<!(?:function|def|func|fn|fun|void) )\\b(?:${helpers.join('|')})\\(`, 'g');
}

/** Each test's name, and the offsets of its start, its name, its body and its end. */
function spansIn({ file, code, bare, language }: Source) {
  const collected = language.collected?.test(file) ?? true;
  const found = collected ? [...bare.matchAll(language.test)] : [];
  return found.map(({ 0: whole, 1: blankedName = '', index: start }, at) => {
    const [nameAt, body] = [start + whole.lastIndexOf(blankedName), start + whole.length];
    const name = code.slice(nameAt, nameAt + blankedName.length).replace(/^['"`]|['"`]$|\\/g, '');
    return {
      name,
      start,
      nameAt,
      body,
      end: bodyEnd(bare, start, body, found[at + 1]?.index ?? code.length, language),
    };
  });
}

type Span = ReturnType<typeof spansIn>[number];

/** The end of the text before an offset, as far back as the separator or the limit. */
const textBefore = (text: string, offset: number, limit: number, separator: string | RegExp) =>
  text
    .slice(Math.max(0, offset - limit), offset)
    .split(separator)
    .at(-1) ?? '';

/** The offsets of the assertions whose failure is caught and dropped. */
const swallowedIn = (bare: string, assertion: RegExp) =>
  [...bare.matchAll(SWALLOWS)].flatMap(({ index }) => {
    const tried = textBefore(bare, index, 2000, /\btry\b/);
    return [...tried.matchAll(assertion)].map((one) => index - tried.length + one.index);
  });

function assertionsIn({ file, code, bare, lineAt }: Source, assertion: RegExp, [from, to]: Range) {
  const adjacent = new Set<string>();
  let reached = from;
  return [...bare.slice(from, to).matchAll(assertion)].flatMap(({ index }) => {
    const [start, end] = [from + index, statementEnd(bare, from + index + 1)];
    const [text, isChained] = [code.slice(start, end), start < reached];
    if (/\w/.test(bare.slice(reached, start))) adjacent.clear();
    reached = Math.max(reached, end);
    const shape = shapeOf(text);
    // With nothing done in between, a second copy checks nothing more.
    if (adjacent.has(shape) && !isChained) return [];
    adjacent.add(shape);
    const subject = text.startsWith('.') ? textBefore(code, start, 200, '\n') : '';
    return [{ file, line: lineAt(start), text, shape, subject, start }];
  });
}

/** The code outside the tests, and then one test for each span. */
function testsIn(source: Source, spans: Span[]): Test[] {
  const { file, text, code, bare, language, lineAt } = source;
  const ends = [0, ...spans.map(({ end }) => end)];
  // Rust's tests share a file with the code, whose assertions are not a test's.
  const outside = file.endsWith('.rs') ? [] : ends.map((from, at): Range => [from, spans[at]?.start ?? code.length]);
  const assertion = assertionsOrHelpers(bare, outside, language);
  const swallowed = new Set(swallowedIn(bare, assertion));
  const testIn = (name: string, nameAt: number, ranges: Range[], isParent = false): Test => {
    const assertions = ranges.flatMap((range) => assertionsIn(source, assertion, range));
    const real = assertions.filter(({ text, start }) => !cannotFail(text) && !swallowed.has(start));
    const body = ranges.map((range) => code.slice(...range)).join('');
    const checksTypes = ranges.some((range) => text.slice(...range).includes('@ts-expect-error'));
    const mayFail = assertions.length > 0 ? real.length > 0 : MAY_FAIL.test(body);
    const isEmpty = !mayFail && !isParent && !checksTypes;
    const asserting = new Set(assertions.flatMap(({ line, text }) => text.split('\n').map((_, at) => line + at)));
    const first = lineAt(ranges[0]?.[0] ?? 0);
    const setUp = name
      ? body.split('\n').filter((one, at) => at > 0 && !asserting.has(first + at) && shapeOf(one))
      : [];
    return { file, line: lineAt(nameAt), name, shape: shapeOf(body), assertions: real, body, setUp, isEmpty };
  };
  const named = spans.map(({ name, nameAt, body, end }, at) =>
    testIn(name, nameAt, [[body, end]], !language.indented && end === spans[at + 1]?.start),
  );
  return [testIn('', 0, outside), ...named];
}

/** `tests` has one test for each span. */
function marksIn({ file, bare, language, lineAt }: Source, spans: Span[], tests: Test[]): Mark[] {
  const before = [...bare.matchAll(language.markBefore)].map(({ 0: text, index }) => {
    const next = spans.findIndex(({ body }) => body > index);
    const onSuite =
      /describe|suite|context|\b(?:class|mod)\s/.test(bare.slice(index, spans[next]?.nameAt)) ||
      /pytestmark|[?:=] $/.test(bare.slice(Math.max(0, index - 30), index));
    return { file, line: lineAt(index), text, test: onSuite ? undefined : tests[next] };
  });
  const inside = [...bare.matchAll(language.markInside)].map(({ 0: text, index }) => {
    const at = spans.findLastIndex(({ body, end }) => body <= index && index < end);
    const isOutright = at >= 0 && PLAIN_SKIP.test(text) && !CONDITION.test(bare.slice(spans[at]?.body, index));
    return { file, line: lineAt(index), text, test: tests[at], isOutright };
  });
  return [...before, ...inside];
}

export function readTests(file: string, text: string, language: Language): { tests: Test[]; marks: Mark[] } {
  const source = { file, text, language, ...blanked(text, language), lineAt: lineFinder(text) };
  const spans = spansIn(source);
  const tests = testsIn(source, spans);
  return { tests, marks: marksIn(source, spans, tests.slice(1)) };
}
