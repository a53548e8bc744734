import type { CheckResult } from '../../schemas/checks.ts';
import { lineCounts } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { verifyProject } from '../task/project-checks.ts';
import { isOpen, type Task } from '../task/record.ts';
import { readTask, treeSource } from '../task/store.ts';
import { resultOn, verifyTask } from '../task/verify.ts';
import { complexityOf, isRefactoring, type Measures, type StoppingPoint, score } from './score.ts';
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

async function runTests({ repo, task, settings }: Work): Promise<Measures['tests']> {
  if (task && testEvidence(task, await fingerprint(treeSource(repo, task))) === 'passing') return 'passing';
  const { results } = await (task
    ? verifyTask(repo, task, { kinds: ['test'] })
    : verifyProject(repo, settings, ['test']));
  return verdictOf(results.filter(({ kind }) => kind === 'test'));
}

async function measure(work: Work, mayRunTests: boolean): Promise<Measures> {
  const { repo, since } = work;
  const ran = mayRunTests ? await runTests(work) : undefined;
  const task = work.task && readTask(repo, work.id);
  return withSource({ ...work, task }, async (source) => {
    const tree = await fingerprint(source);
    const changes = await lineCounts(source, task?.start.tree ?? (await fingerprintOf(source, since)), tree);
    const commits = await commitsSince(repo.root, since);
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

export async function detect(work: Work, mayRunTests: boolean): Promise<StoppingPoint & { measures: Measures }> {
  const measures = await measure(work, mayRunTests);
  const point = score(measures, (work.task?.rules ?? work).settings.stoppingPoint);
  telemetry(work, 'detected', true, point);
  return { ...point, measures };
}

export function summary(
  work: Work,
  { confidence, isGoodStoppingPoint: good, reasons }: StoppingPoint,
  command = 'ouroboros',
): string {
  const id = /^\w[\w.-]*$/.test(work.id) ? work.id : 'ID';
  const complete = work.task?.status === 'complete';
  const short = complete
    ? 'Under 60%, which only means that the change is small. The task is complete, and can be shipped'
    : 'It takes 60%, from more files, commits or time, and passing tests unless the settings say otherwise';
  const steps = `

**Recommended Next Steps**:
- Create feature branch: \`${command} branch create ${id}\`
- Organize and commit changes: \`${command} branch commit ${id}\`
- Open PR draft: \`${command} branch pr-draft ${id}\``;
  return `# ${good ? 'Good Stopping Point Detected' : 'No Good Stopping Point Yet'}

**Task**: ${titleOf(work)} (${work.id})

**Analysis**:
- Confidence: ${Math.round(confidence * 100)}%
- Status: ${good ? 'Good stopping point reached' : short}

**Reasons**:
${reasons.map((reason) => `- ${reason}`).join('\n')}${good || complete ? steps : ''}`;
}
