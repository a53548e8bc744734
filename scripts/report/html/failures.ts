// What the failing checks printed. A failure that many items share is shown once.
import type { CheckResult } from '../../../schemas/checks.ts';
import { passed } from '../../evidence/baseline.ts';
import { checkLine } from '../../evidence/check-line.ts';
import { comparisonOf } from '../../evidence/compare.ts';
import { latestTree, type Task } from '../../task/record.ts';
import { clip, oneLine, someOf } from '../../workspace/text.ts';
import { html } from './markup.ts';

const MOST = 50;
/** The most pressing comes first. */
const AGES = ['on the last tree', 'older than the work', 'on an earlier tree'] as const;

function ageOf(task: Task, result: CheckResult): (typeof AGES)[number] {
  if (comparisonOf(result) === 'no worse') return 'older than the work';
  return result.tree === latestTree(task) ? 'on the last tree' : 'on an earlier tree';
}

export function failuresPanel(tasks: Task[]) {
  const failures = new Map<string, { result: CheckResult; age: (typeof AGES)[number]; items: Set<string> }>();
  for (const task of tasks) {
    // Of the runs that failed in the same way only the last counts, since it was compared with the start.
    const failed = task.evidence.results.filter((one) => !passed(one));
    const distinct = new Map(failed.map((one) => [`${one.command} ${one.signature ?? one.excerpt}`, one]));
    for (const result of distinct.values()) {
      const age = ageOf(task, result);
      const sameness = (age === 'older than the work' && result.old) || (result.signature ?? result.excerpt);
      const key = JSON.stringify([result.command, age, sameness]);
      const items = failures.get(key)?.items ?? new Set();
      if (task.job?.item) items.add(oneLine(task.job.item, 40));
      failures.set(key, { result, age, items });
    }
  }
  const ordered = [...failures.values()].sort((a, b) => AGES.indexOf(a.age) - AGES.indexOf(b.age));
  const blocks = ordered.slice(0, MOST).map(
    ({ result, age, items }) => html`<details><summary class="row"><span>${checkLine(result)}</span>
<span class="meta">${items.size > 0 && html`<span>${someOf([...items], 3)}</span>`}<span>${age}</span></span></summary>
<div class="inside"><pre class="output">${clip(result.excerpt, 8000) || 'It printed nothing.'}</pre>
${result.log && html`<p class="aside">Its whole output: <code>${result.log}</code></p>`}</div></details>`,
  );
  const rest = ordered.length - MOST;
  return ordered.length > 0 && html`${blocks}${rest > 0 && html`<p class="row aside">And ${rest} more.</p>`}`;
}
