import type { CheckResult } from '../../schemas/checks.ts';
import { passed } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import type { Proof } from '../evidence/prove.ts';
import { keepTree } from '../evidence/tree/keep.ts';
import { keepObservations, observe } from '../requirements/list.ts';
import { unreadRemarks } from '../requirements/old-failures.ts';
import { startTests } from '../requirements/start-tests.ts';
import { findingList, findingsOf } from '../requirements/weakened-tests.ts';
import { namesOf } from '../requirements/wording.ts';
import { checksForEvent } from '../task/events.ts';
import { verifyProject } from '../task/project-checks.ts';
import { isOpen, record, type Task } from '../task/record.ts';
import { openTasks, readTask, treeSource, untilTaskCancelled, updateTask } from '../task/store.ts';
import { failureBrief, keepRun, runChecks } from '../task/verify.ts';
import { whileVerifying } from '../task/verifying.ts';
import { Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { blankSettings, readWrittenSettings } from '../workspace/settings.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { type Command, caller, chosenTask, here, SESSION_FLAG } from './command.ts';
import { showRunning } from './live.ts';

const IN_SANDBOX = Boolean(process.env.CODEX_SANDBOX_NETWORK_DISABLED);
const SANDBOX_NOTE =
  "Codex's sandbox fails a test that listens on a port or starts a process, so these failures were not recorded. The gate runs the checks outside it.";

async function forTask(repo: Repo, { id }: Task, signal?: AbortSignal): Promise<Proof> {
  const run = await runChecks(repo, readTask(repo, id), { signal });
  const isEvidence = !IN_SANDBOX || run.results.every(passed);
  if (isEvidence) await updateTask(repo, id, (current) => keepRun(current, run));
  if (signal?.aborted) throw new Problem(`Task ${id} was cancelled, so its checks were stopped.`);
  if (!isEvidence) return run;
  const [task, { tree }] = [readTask(repo, id), run];
  const source = treeSource(repo, task);
  const observations = await observe({ task, source, tree, run, signal, occasion: 'review' });
  await keepTree(source, tree);
  await updateTask(repo, id, (current) => {
    if (!isOpen(current)) return;
    current.rules.mayRunChecks = true;
    keepObservations(current, tree, observations);
    record(current, { type: 'verify', tree, checks: checksForEvent(run.results) });
  });
  return run;
}

/** A task that has ended can still be verified, so only a cancel that comes meanwhile stops the checks. */
function watched(repo: Repo, task: Task): Promise<Proof> {
  const run = (signal?: AbortSignal) => forTask(repo, task, signal);
  return whileVerifying(repo, task.id, () => (isOpen(task) ? untilTaskCancelled(repo, task.id, run) : run()));
}

function findingLines(task: Task, tree: string): string {
  const findings = findingsOf(task);
  const unreviewed = task.rules.allowTestChanges ? 'The user allows that' : "The task can't complete with them";
  const judge = task.rules.settings.requireReview
    ? 'The reviewer will be asked whether the goal calls for them'
    : unreviewed;
  return joined(
    '\n',
    findings.length > 0 && `These changes may weaken the tests or checks. ${judge}:\n${findingList(findings, 20)}`,
    ...startTests.assess(task, tree, undefined).map((one) => `Note: ${startTests.summary([one])}.`),
  );
}

function resultLines(result: CheckResult): string {
  if (passed(result)) return checkLine(result);
  const fresh = result.fresh?.map((name) => `"${oneLine(name)}"`).join(', ');
  const news = fresh ? `New since the task began: ${fresh}.` : 'Nothing new fails.';
  return joined(
    '\n',
    checkLine({ ...result, headline: '' }),
    result.excerpt.replace(/^/gm, '    '),
    result.log && `    Full log: ${result.log}`,
    result.old && `    ${news} Older than the task: ${namesOf(failureBrief(result))}`,
  );
}

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const { session } = caller(invocation).owner;
    const concerns = (task: Task) => (session ? task.owner.session === session : true);
    // A worker's task has no session where the host runs none of our hooks.
    const named = invocation.args[0] || process.env.OUROBOROS_TASK;
    const task = named || openTasks(repo).some(concerns) ? await chosenTask(repo, invocation) : undefined;
    const settings = task ? {} : await readWrittenSettings(repo.root);
    const done = showRunning(invocation.values.json === true, 'Running the checks');
    const { tree, results, moving } = await (task ? watched(repo, task) : verifyProject(repo, settings)).finally(done);
    const ok = results.length > 0 && results.every(passed) && moving.length === 0;
    const after = task && readTask(repo, task.id);
    const text = joined(
      '\n',
      ...(await blankSettings(repo.root)),
      ...results.map(resultLines),
      IN_SANDBOX && !results.every(passed) && SANDBOX_NOTE,
      results.length === 0 && 'There are no checks to run. Add some with `ouroboros init`.',
      moving.length > 0 && `Files kept changing while the checks ran (${someOf(moving)}), so this proves nothing.`,
      ...(after ? unreadRemarks(after) : []),
      after && findingLines(after, tree),
      ok && task && `Recorded for task ${task.id}, tree ${tree.slice(0, 6)}. Only the gate completes a task.`,
    );
    return {
      text,
      json: {
        task: task?.id ?? null,
        tree,
        passed: ok,
        checks: redactedData(results),
        findings: after ? findingsOf(after) : [],
      },
      failed: !ok,
    };
  },
};
