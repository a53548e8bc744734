// The start's tests can't run on source that was renamed or moved, so they follow it first.
import { posix } from 'node:path';
import type { Revision } from './finding.ts';
import { sourceLines } from './shortcuts.ts';
import { shapeOf } from './test-file.ts';

export const IMPORT =
  /^(?:import\b|from \S+ import |use |using |require[ _]|(?:const|let|var) .*= require\(|"[\w./-]+"$)/;
const DECLARES =
  /(?:\b(?:function|def|func|fn|fun|class|struct|export const) |\bexports\.|\bfunc \([^()]{0,80}\) |\b(?:public|static) [\w<>[\]]{1,80} (?=\w+\())(\w+)/;

/** Each declared name, with the rest of its line. */
function declared(path: string, text = ''): Map<string, string> {
  const lines = sourceLines(path, text).filter(({ inTests }) => !inTests);
  return new Map(
    lines.flatMap(({ bare }) => {
      const name = DECLARES.exec(bare)?.[1];
      return name ? [[name, shapeOf(bare.replace(name, ''))]] : [];
    }),
  );
}

/** A name that is declared no more, where just one new name has the same declaration. */
function renamed(sources: Revision[]): Map<string, string> {
  const files = sources.map(({ path, before, after }) => ({ old: declared(path, before), now: declared(path, after) }));
  const remaining = new Set(files.flatMap(({ now }) => [...now.keys()]));
  return new Map(
    files.flatMap(({ old, now }) => {
      const came = [...now].filter(([name]) => !old.has(name));
      return [...old].flatMap(([name, rest]): [string, string][] => {
        const [next, ...more] = remaining.has(name) ? [] : came.filter(([, other]) => other === rest);
        return next && more.length === 0 ? [[name, next[0]]] : [];
      });
    }),
  );
}

/** Gives a function from a test's text at the start, and its text today, to the one that should run. */
export function follower(sources: Revision[]): (path: string, before: string, after: string) => string {
  const names = renamed(sources);
  const stems = (side: 'before' | 'after') =>
    new Set(sources.filter((one) => one[side] === undefined).map(({ path }) => posix.parse(path).name));
  const [went, came] = [stems('after'), stems('before')];
  const imports = (line: string, stems: Set<string>) =>
    IMPORT.test(line.trim()) && line.split(/[^\w-]+/).some((word) => stems.has(word));
  return (path, before, after) => {
    const [olds, news] = [before.split('\n'), after.split('\n')];
    const arrivals = news.filter((line) => imports(line, came) && !olds.includes(line));
    const code = (text: string) => (names.size > 0 ? sourceLines(path, text).map(({ bare }) => bare) : []);
    const [bares, used] = [code(before), new Set(code(after).join('\n').match(/\w+/g))];
    // Where today's test still uses the old name, that is something else of the same name.
    const today = (word: string) => {
      const next = names.get(word);
      return next && used.has(next) && !used.has(word) ? next : word;
    };
    return olds
      .map((line, at) => {
        if (arrivals.length > 0 && imports(line, went) && !news.includes(line)) return arrivals.shift();
        // A name inside a string may be an expected value, which stays as it was.
        return line.replace(/\w+/g, (word, index) => (bares[at]?.startsWith(word, index) ? today(word) : word));
      })
      .join('\n');
  };
}
