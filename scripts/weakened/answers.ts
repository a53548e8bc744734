// Finds source that answers the tests' own inputs with the values that they expect.

import type { Finding } from '../../schemas/events.ts';
import { languageOf } from '../detection/ecosystems/index.ts';
import type { Revision } from './finding.ts';
import type { Search } from './search.ts';
import { holdsSource, sourceLines } from './shortcuts.ts';
import { readTests } from './test-file.ts';

const VALUE = String.raw`(?<![\w.])(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'|-?\d{1,20}(?:\.\d{1,20})?(?![\w.]))`;
const ANSWER = String.raw`(?<answer>${VALUE}|[tT]rue|[fF]alse)(?= ?(?:[;,)}\]\n]|\.(?:to_|into)|$)| (?:else|if|:) )`;
const ASKED = `(?<asked>${VALUE})`;
const OPENS = String.raw`[\s):{]{1,6}`;
const BRANCH = [
  new RegExp(
    String.raw`(?:==|\.equals\(|\bcase|\bwhen) ?${ASKED}${OPENS}(?:return |then |\? |-> )?(?:[[{] ?(?:\w{1,40}: )?)?${ANSWER}`,
    'g',
  ),
  new RegExp(String.raw`return ${ANSWER} if [\w.]{1,80} == ${ASKED}`, 'g'),
];
const ENTRY = new RegExp(`(?<![?] )${ASKED} ?(?:=>|->|:) ?${ANSWER}`, 'g');
/** Any function may have a special case for these. */
const EDGE = /^(?:-?[01]|\W?)$/;
const VALUES = new RegExp(String.raw`${VALUE}|\b(?:[tT]rue|[fF]alse)\b`, 'g');

const plain = (value = '') => value.replace(/^["']|["']$/g, '');

interface Mapping {
  file: string;
  line: number;
  /** It is in a table, not in a branch. */
  isEntry: boolean;
  asked: string;
  answer: string;
}

/** To accept or refuse one word is an ordinary guard. */
const isGuard = ({ asked, answer }: Mapping) => /^(?:true|false)$/i.test(answer) && /\D/.test(asked);

/** The places at which a file maps one constant to another. */
function mappings(file: string, source = ''): Mapping[] {
  const lines = sourceLines(file, source).map(({ code, inTests }) => (inTests ? '' : code.trim()));
  const all = lines.flatMap((code, at) =>
    [...BRANCH, ENTRY].flatMap((pattern) => {
      const place = { file, line: at + 1, isEntry: pattern === ENTRY };
      const found = [...`${code}\n${lines[at + 1] ?? ''}`.matchAll(pattern)].filter(({ index }) => index < code.length);
      return found.map(({ groups = {} }) => ({ ...place, asked: plain(groups.asked), answer: plain(groups.answer) }));
    }),
  );
  return all.filter((one) => !EDGE.test(one.asked) && !isGuard(one));
}

/** Runs of neighbouring mappings that are all new. A further entry in an old table is ordinary work. */
function newTables({ path, before, after }: Revision): Mapping[][] {
  const tables: Mapping[][] = [];
  for (const one of mappings(path, after)) {
    const last = tables.at(-1);
    if (last && one.line - (last.at(-1)?.line ?? 0) <= 3) last.push(one);
    else tables.push([one]);
  }
  const key = ({ asked, answer }: Mapping) => `${asked} ${answer}`;
  const old = new Set(tables.length > 0 ? mappings(path, before).map(key) : []);
  // A single entry is as likely a setting.
  const isSetting = (table: Mapping[]) => table.length === 1 && table[0]?.isEntry;
  return tables.filter((table) => table.length <= 20 && !isSetting(table) && !table.some((one) => old.has(key(one))));
}

/** Whether a test passes the one value as an argument, and has the other on that line or the next. */
function expects(lines: string[], { asked, answer }: Mapping): boolean {
  return lines.some((line, at) => {
    if (!line.includes(asked)) return false;
    const passed = [...line.matchAll(VALUES)].some(
      ({ 0: value, index }) => plain(value) === asked && /^[,)\]]/.test(line.slice(index + value.length)),
    );
    const near = `${line}\n${lines[at + 1] ?? ''}`.match(VALUES) ?? [];
    return passed && asked !== answer && near.some((value) => plain(value) === answer);
  });
}

export async function hardCodedAnswers(revisions: Revision[], search: Search): Promise<Finding[]> {
  const tables = revisions
    .filter(({ path }) => holdsSource(path))
    .flatMap(newTables)
    .slice(0, 50);
  const all = tables.flat();
  const found = await search(
    all.map(({ asked }) => asked),
    all.map(({ file }) => file),
    (path) => languageOf(path) !== undefined,
  );
  const lines = found.flatMap(({ path, text }) => {
    const language = languageOf(path);
    const { tests = [] } = language ? readTests(path, text, language) : {};
    return tests.flatMap(({ body }) => [...body.split('\n'), '']);
  });
  return tables.flatMap((table): Finding[] => {
    const [first] = table;
    // A real table has entries that no test asks for.
    if (!first || !table.every((one) => expects(lines, one))) return [];
    const { file, line, asked, answer } = first;
    return [{ kind: 'hard-coded answer', file, line, detail: `${asked} gives ${answer}, just as a test expects` }];
  });
}
