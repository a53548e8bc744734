import type { Language } from './languages.ts';

interface Place {
  file: string;
  line: number;
}

export interface Assertion extends Place {
  text: string;
  shape: string;
}

/** The code before a file's first test counts as one with no name: a bare script has nothing else. */
export interface Test extends Place {
  name: string;
  shape: string;
  assertions: Assertion[];
}

export interface Mark extends Place {
  text: string;
  /** Absent for a mark on a whole suite or file. */
  test?: Test;
}

/** What is left when a formatter's choices are taken away. */
export const shapeOf = (code: string) => code.replace(/[\s'"`,;(){}\\]+/g, '');

const ALWAYS_TRUE = /^(?:assert|expect|t\.)[\w.!]*[\s(]+(?:true|1)\s*(?:$|\)$|\)\.to\w+\((?:true|1)?\)$)/i;
const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** Up to the first line break outside brackets that no `.method` follows. */
function statementEnd(bare: string, from: number): number {
  const limit = Math.min(bare.length, from + 2000);
  for (let at = from, depth = 0; at < limit; at++) {
    const char = bare.charAt(at);
    if ('([{'.includes(char)) depth++;
    else if (')]}'.includes(char) && --depth < 0) return at;
    else if (depth === 0 && (char === ';' || (char === '\n' && !/^\s*\./.test(bare.slice(at, at + 80))))) return at;
  }
  return limit;
}

/** Finds the line of each of many offsets without counting from the top each time. */
function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; line += Number(text[at++] === '\n')) lines[at] = line;
  return (offset) => lines[offset] ?? 1;
}

export function readTests(file: string, text: string, language: Language): { tests: Test[]; marks: Mark[] } {
  const code = text.replace(language.lexemes, (whole, comment) => (comment ? blank(whole) : whole));
  const bare = text.replace(language.lexemes, (whole, comment) =>
    comment ? blank(whole) : whole.charAt(0) + blank(whole.slice(1, -1)) + whole.slice(-1),
  );
  const lineAt = lineFinder(text);
  const found = [...bare.matchAll(language.test)].map(({ 0: whole, 1: name = '', index }) => {
    const nameAt = index + whole.lastIndexOf(name);
    const written = code.slice(nameAt, nameAt + name.length);
    return { start: index, body: index + whole.length, name: written.replace(/^['"`]|['"`]$|\\/g, ''), nameAt };
  });
  const spans = [{ start: 0, body: 0, name: '', nameAt: 0 }, ...found];
  const tests = spans.map(({ body, name, nameAt }, i): Test => {
    const end = spans[i + 1]?.start ?? code.length;
    // Rust's tests share a file with the code, whose assertions are not a test's.
    const scanned = i === 0 && file.endsWith('.rs') ? '' : bare.slice(body, end);
    const assertions = [...scanned.matchAll(language.assertion)].map(({ index }) => {
      const statement = code.slice(body + index, statementEnd(bare, body + index));
      return { file, line: lineAt(body + index), text: statement, shape: shapeOf(statement) };
    });
    const real = assertions.filter(({ text }) => !ALWAYS_TRUE.test(text.trim()));
    return { file, line: lineAt(nameAt), name, shape: shapeOf(code.slice(body, end)), assertions: real };
  });

  const mark = (index: number, whole: string, test?: Test): Mark => ({
    file,
    line: lineAt(index),
    text: whole,
    test: test?.name ? test : undefined,
  });
  const before = [...bare.matchAll(language.markBefore)].map(({ 0: whole, index }) => {
    const next = spans.findIndex(({ body }) => body > index);
    const onSuite =
      /describe|suite|context|\b(?:class|mod)\s/.test(bare.slice(index, spans[next]?.nameAt)) ||
      /pytestmark/.test(bare.slice(Math.max(0, index - 30), index));
    return mark(index, whole, onSuite ? undefined : tests[next]);
  });
  const inside = [...bare.matchAll(language.markInside)].map(({ 0: whole, index }) =>
    mark(index, whole, tests[spans.findLastIndex(({ body }) => body <= index)]),
  );
  return { tests, marks: [...before, ...inside] };
}
