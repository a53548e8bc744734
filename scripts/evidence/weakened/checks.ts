// Finds changes to what a check does, and coverage minimums that were lowered.
import type { Definition } from '../ecosystems/definitions.ts';
import { readerOf } from '../ecosystems/index.ts';
import type { Finding, Revision } from './finding.ts';
import { shapeOf } from './test-file.ts';

const MINIMUM =
  /\b((?:fail[-_]under(?:-lines)?|lines|branches|functions|statements|minimum|target)\b\W{1,12})(\d+(?:\.\d+)?)/g;
/** A definition that is new can only weaken a check by leaving something out. */
const LEAVES_OUT = /ignore|exclude|skip|deselect|\s-k\s|["']off["']|enabled\s*=\s*false/i;

const uncommented = (text: string) =>
  text.replace(/(^|\s)(?:#|\/\/).*|<!--[\s\S]*?-->|(?<=^|\s)\/\*\s[\s\S]*?\*\//gm, (all) => all.replace(/[^\n]/g, ''));
const minimums = (text: string) => [...text.matchAll(MINIMUM)];
const linesOf = (text: string) => text.replace(MINIMUM, '$1').split('\n');

function compare(file: string, old: Definition, next: Definition): Finding[] {
  const [before, after] = [uncommented(old.text), uncommented(next.text)];
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const findings: Finding[] = [];
  const remaining = minimums(after);
  for (const [, key = '', was] of minimums(before)) {
    const at = remaining.findIndex((other) => shapeOf(other[1] ?? '') === shapeOf(key));
    const [now] = at < 0 ? [] : remaining.splice(at, 1);
    if (!now || Number(now[2]) >= Number(was)) continue;
    const line = next.line + after.slice(0, now.index).split('\n').length - 1;
    findings.push({
      kind: 'lowered coverage',
      file,
      line,
      detail: `${key.replace(/\W{1,20}$/, '')} from ${was} to ${now[2]}`,
    });
  }
  const [oldShape, newShape] = [shapeOf(oldLines.join('')), shapeOf(newLines.join(''))];
  if (oldShape === newShape) return findings;
  const added = newLines.findIndex((line) => !oldShape.includes(shapeOf(line)));
  const dropped = oldLines.find((line) => !newShape.includes(shapeOf(line)));
  const change =
    added >= 0 ? `now has ${after.split('\n')[added]?.trim()}` : `no longer has ${dropped?.trim() ?? 'the same order'}`;
  return [
    ...findings,
    { kind: 'changed check', file, line: next.line + Math.max(added, 0), detail: `${next.name} ${change}`.trim() },
  ];
}

export async function weakenedChecks(revisions: Revision[], commands: string): Promise<Finding[]> {
  const arrived = new Set(revisions.filter(({ before }) => before === undefined).map(({ after }) => after));
  const left = new Set(revisions.filter(({ after }) => after === undefined).map(({ before }) => before));
  const findings = revisions.map(async ({ path: file, before, after }) => {
    const read = readerOf(file, commands);
    const moved = (after === undefined && arrived.has(before)) || (before === undefined && left.has(after));
    if (!read || (moved && file.includes('/'))) return [];
    const olds = before === undefined ? [] : await read(before, commands);
    const news = after === undefined ? [] : await read(after, commands);
    const changed = olds.flatMap((old): Finding[] => {
      const at = news.findIndex(({ name }) => name === old.name);
      const [next] = at < 0 ? [] : news.splice(at, 1);
      return next
        ? compare(file, old, next)
        : [{ kind: 'changed check', file, line: old.line, detail: `${old.name || 'the file'} was removed` }];
    });
    const excluding = news.filter(
      ({ text }) => !file.includes('tsconfig') && LEAVES_OUT.test(`${file} ${uncommented(text)}`),
    );
    return [
      ...changed,
      ...excluding.map(
        ({ name, line }): Finding => ({
          kind: 'changed check',
          file,
          line,
          detail: `${name || 'the file'} is new, and leaves something out`,
        }),
      ),
    ];
  });
  return (await Promise.all(findings)).flat();
}
