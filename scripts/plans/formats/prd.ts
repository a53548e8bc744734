import { UsageProblem } from '../../workspace/problem.ts';
import { joined, oneLine } from '../../workspace/text.ts';
import type { Entry, Reading } from './format.ts';
import { described, type JsonPlan, listOf, records, words } from './json.ts';
import { isDone, jsonWhole } from './json-work.ts';
import { isDropped, priorityOf } from './marks.ts';

/** The `prd.json` of snarktank's Ralph and of ralph-tui. */
export function prd({ root, name, text, set }: JsonPlan): Reading | undefined {
  const key = ['userStories', 'user_stories', 'stories'].find((one) => Array.isArray(root[one]));
  if (!key) return undefined;
  const entries = records(root[key] as unknown[], 'story', name).map(
    ({ fields, index, id, explicitId, title }): Entry => {
      const passes = words(fields.passes).toLowerCase();
      if (!['true', 'false', ''].includes(passes)) {
        throw new UsageProblem(`${name}: "passes" of ${oneLine(id)} is "${oneLine(passes)}". Make it true or false.`);
      }
      const done = passes ? passes === 'true' : isDone(fields);
      return {
        id,
        explicitId,
        title,
        text: joined('\n\n', title, described(fields, ['id', 'title', 'priority', 'passes', 'dependsOn'])),
        criteria: listOf(fields.acceptanceCriteria ?? fields.acceptance_criteria ?? fields.acceptance)
          .map(words)
          .filter(Boolean),
        dependsOn: listOf(fields.dependsOn ?? fields.depends_on ?? fields.dependencies).map(words),
        done,
        optional: !done && (fields.optional === true || isDropped(words(fields.status))),
        priority: priorityOf(words(fields.priority)),
        ticks: () => set([key, index], 'passes', true),
      };
    },
  );
  return {
    format: 'prd.json',
    title: words([root.project, root.name, root.title].find((one) => typeof one === 'string')),
    overview: described(root, [key, 'project', 'name', 'title', 'branchName', 'metadata', '$schema']),
    ...jsonWhole(text, [key]),
    optional: entries.filter(({ optional }) => optional).map(({ title }) => title),
    entries,
  };
}
