// Measures the work so far, and says whether it is a good point to ship it.

import type { CheckResult } from '../../schemas/checks.ts';
import { lineCounts } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { isOpen, latestTree, type Task } from '../task/record.ts';
import { readTask, treeSource } from '../task/store.ts';
import { resultOn, verifyTask } from '../task/verify.ts';
import { bullets, count, joined } from '../workspace/text.ts';
import { complexityOf, GOOD_POINTS, isRefactoring, type Measures, type StoppingPoint, score } from './score.ts';
import { commitsSince, telemetry, titleOf, type Work, withSource } from './work.ts';

function verdictOf(results: (CheckResult | undefined)[]): Measures['tests'] {
  if (results.some((result) => result && result.outcome !== 'passed')) return 'failing';
  return results.length > 0 && results.every((result) => result?.tree) ? 'passing' : 'unknown';
}

/** What the gate already knows about the tests on this tree. */
export function testEvidence(task: Task, tree: string): Measures['tests'] {
  return verdictOf(
    task.rules.checks
      .filter(({ kind }) => kind === 'test')
      .map(({ command }) => resultOn(task.evidence.results, tree, command)),
  );
}

async function runTests({ repo, task, job, settings }: Work): Promise<Measures['tests']> {
  if (job) return task?.status === 'complete' ? testEvidence(task, latestTree(task)) : 'unknown';
  if (task && testEvidence(task, await fingerprint(treeSource(repo, task))) === 'passing') return 'passing';
  const { results } = await (task
    ? verifyTask(repo, task, { kinds: ['test'] })
    : (await import('../task/project-checks.ts')).verifyProject(repo, settings, ['test']));
  return verdictOf(results.filter(({ kind }) => kind === 'test'));
}

async function measure(work: Work, mayRunTests: boolean): Promise<Measures> {
  const { repo, since } = work;
  const ran = mayRunTests ? await runTests(work) : undefined;
  const task = work.job ? work.task : work.task && readTask(repo, work.id);
  return withSource({ ...work, task }, async (source) => {
    const tree = await (work.job ? fingerprintOf(source, work.head) : fingerprint(source));
    const from = task && !work.job ? task.start.tree : await fingerprintOf(source, since);
    const changes = await lineCounts(source, from, tree);
    const commits = await commitsSince(work, since);
    const until = task && !isOpen(task) ? Date.parse(task.updatedAt) : Date.now();
    const began = task ? Date.parse(task.createdAt) : (commits[0]?.at ?? until);
    return {
      files: changes.length,
      commits: commits.length,
      minutes: Math.max(0, until - began) / 60_000,
      tests: ran ?? (task ? testEvidence(task, tree) : 'unknown'),
      complexity: complexityOf(changes),
      refactoring: isRefactoring(
        [task?.goal ?? '', ...commits.map((one) => one.subject)],
        changes.filter(({ renamed }) => renamed).length,
      ),
    };
  });
}

export async function detect(work: Work, mayRunTests: boolean): Promise<Detected> {
  const measures = await measure(work, mayRunTests);
  const point = score(measures, (work.task?.rules ?? work).settings.stoppingPoint);
  telemetry(work, 'detected', true, point);
  return { ...point, measures };
}

type Detected = StoppingPoint & { measures: Measures };

interface Answer {
  title: string;
  facts: string[];
  reasons?: string[];
  ships?: boolean;
}

const TESTS = { passing: 'the tests pass', failing: 'the tests fail', unknown: 'no test result' };

/** One answer, and only the facts that bear it out. */
function answer({ task, settings }: Work, { confidence, isGoodStoppingPoint, reasons, measures }: Detected): Answer {
  const { files, commits, tests } = measures;
  const points = Math.round(confidence * 100);
  const percent = `Confidence: ${points}%`;
  const measured = `Measured: ${count(files, 'file')} changed, ${count(commits, 'commit')}, ${TESTS[tests]}`;
  const notYet = (...facts: string[]) => ({ title: 'No Good Stopping Point Yet', facts: [...facts, measured] });
  if (isGoodStoppingPoint) {
    const waived = tests === 'passing' ? '' : ', as the settings do not require passing tests';
    const facts = [percent, `Status: Good stopping point reached${waived}`];
    return { title: 'Good Stopping Point Detected', facts, reasons, ships: true };
  }
  const required = (task?.rules.settings ?? settings).stoppingPoint.requireTestsPassing;
  const hasExcusedFailures = task?.status === 'complete' && oldFailuresOf(task).length > 0;
  if (required && tests === 'failing' && hasExcusedFailures)
    return notYet(
      'Status: The tests must pass first, those that failed before the task too. `branch workflow` ships it anyway',
    );
  if (required && tests === 'failing') return notYet('Status: The tests must pass first. `verify` shows what fails');
  if (files === 0) return { title: 'Nothing to Ship', facts: ['Status: No file has changed since the start'] };
  if (task?.status === 'complete')
    return { title: 'Ready to Ship', facts: ['Status: The task is complete', measured], ships: true };
  if (required && tests === 'unknown')
    return notYet('Status: It takes passing tests. Add a test check, or turn off stoppingPoint.requireTestsPassing');
  return notYet(percent, `Status: It takes ${GOOD_POINTS}%, from more files, commits or time`);
}

export function summary(work: Work, point: Detected, command = 'ouroboros'): string {
  const id = /^\w[\w.-]*$/.test(work.id) ? work.id : 'ID';
  const { title, facts, reasons, ships } = answer(work, point);
  return joined(
    '\n\n',
    `# ${title}`,
    `**Task**: ${titleOf(work)} (${work.id})`,
    `**Analysis**:\n${bullets(facts)}`,
    reasons && `**Reasons**:\n${bullets(reasons)}`,
    ships &&
      `**Recommended Next Steps**:
- Create feature branch: \`${command} branch create ${id}\`
- Organize and commit changes: \`${command} branch commit ${id}\`
- Open PR draft: \`${command} branch pr-draft ${id}\``,
  );
}
