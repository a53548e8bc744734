import type { Finding } from '../../schemas/events.ts';
import { languageOf, readerOf } from '../detection/ecosystems/index.ts';
import { changesBetween, contents } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { oneLine } from '../workspace/text.ts';
import { hardCodedAnswers } from './answers.ts';
import { weakenedChecks } from './checks.ts';
import { searchIn } from './search.ts';
import { holdsSource, newShortcuts } from './shortcuts.ts';
import { weakenedTests } from './tests.ts';

const MOST_FINDINGS = 200;

/** The ways in which tests or checks are weaker in the tree `to` than in `from`. */
export async function findWeakening(
  source: TreeSource,
  from: string,
  to: string,
  commands: string[],
): Promise<Finding[]> {
  const commandText = commands.join('\n');
  const isJudged = (path: string) => languageOf(path) || readerOf(path, commandText);
  const changes = (await changesBetween(source, from, to)).filter(({ path }) => isJudged(path) || holdsSource(path));
  const texts = await contents(source, changes);
  const unread = changes.filter(({ before, after }) => before && !(texts.has(before) && (!after || texts.has(after))));
  const revisions = changes
    .filter((change) => !unread.includes(change))
    .map(({ path, before, after }) => ({ path, before: texts.get(before), after: texts.get(after) }));
  const search = searchIn(source, from);
  const findings: Finding[] = [
    ...(await weakenedChecks(revisions, commandText)),
    ...weakenedTests(revisions),
    ...(await newShortcuts(revisions, search)),
    ...(await hardCodedAnswers(revisions, search)),
    ...unread
      .filter(({ path }) => isJudged(path))
      .map(({ path }): Finding => ({ kind: 'changed check', file: path, line: 1, detail: 'too large to compare' })),
  ];
  return findings
    .slice(0, MOST_FINDINGS)
    .map((one) => ({ ...one, file: oneLine(one.file, 300), detail: oneLine(one.detail, 140) }));
}
