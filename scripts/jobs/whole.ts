// After its last item, a job's branch is judged as one task, in a new worktree that holds only what is committed and
// set up. If that fails, the mend is one more item.

import type { Requirement } from '../../schemas/events.ts';
import type { Job } from '../../schemas/job.ts';
import type { Review, Task } from '../../schemas/task.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { forgetMoves, moveWorktree } from '../git/worktree.ts';
import { type ItemFacts, isAddition, isSettled, type JobFacts, landedItems } from '../report/subject.ts';
import { adviceFor } from '../requirements/list.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { reviewOf } from '../requirements/review.ts';
import { latestTree } from '../task/record.ts';
import { treeSource, updateTask } from '../task/store.ts';
import { judgeAsFinished } from '../workers/supervisor.ts';
import { clip } from '../workspace/text.ts';
import { outputsOf, type Tools } from './baselines.ts';
import { type JobRun, jobOf, tipOfJob } from './context.ts';
import { forkOf } from './history.ts';
import { noteRemade, type Remade } from './left-behind.ts';
import { type Ending, endingAfter, mayTryAgain } from './schedule.ts';
import { addItem, updateJob } from './store.ts';
import { answersForWhole, startJobTask } from './tasks.ts';
import { tryItem } from './try.ts';
import { factsOf, goalOfJob, rulesOf } from './view.ts';

const MOST_MENDS = 2;

/** The approval of the last try, if its reviewer saw all that a reviewer of the whole would. */
function standingApproval({ record: job, items, tasks, unjudged }: JobFacts, tip: string): Review | undefined {
  const landed = landedItems(items);
  const last = landed.at(-1);
  const task = last?.tasks.at(-1);
  const isTipAsProven = last?.receipt?.commit === tip && last.receipt.asProven;
  if (!task || !isTipAsProven) return undefined;
  const approval = reviewOf(task, latestTree(task));
  if (approval?.verdict !== 'approved') return undefined;
  if (answersForWhole(job, last.item) && isAddition(last)) return approval;

  const isJudgement = ({ id }: Task) => job.judgements.some((one) => one.task === id);
  const passed = tasks.findLast((one) => one.status === 'complete' && isJudgement(one));
  const unseen = landed.filter((one) => !isAddition(one) && (one.receipt?.at ?? '') > (passed?.createdAt ?? ''));
  if (unjudged.length > 0 || unseen.length > 1) return undefined;
  if (answersForWhole(job, last.item)) return approval;
  const excusesOld = passed?.evidence.reviews.at(-1)?.excusesOld;
  const hasUnexcusedFailures = oldFailuresOf(task).length > 0 && !excusesOld;
  const hasMoreToJudge = rulesOf(job).criteria.length > 0 || hasUnexcusedFailures;
  return hasMoreToJudge ? undefined : { ...approval, excusesOld, answers: {} };
}

function setRulesOfJudgement(rules: Task['rules'], { record: { follow }, unjudged }: JobFacts): void {
  rules.reviewIfUnchanged = !rules.settings.requireReview;
  if (!follow?.adopted) return;
  rules.isStep = true;
  if (unjudged.length > 0 || rules.criteria.length > 0) return;
  // Each of our additions has had its review, and the rest of somebody's pull request is not ours to judge.
  rules.reviewIfUnchanged = false;
  rules.allowTestChanges = true;
  rules.settings.requireReview = false;
}

async function judge(run: JobRun, { slots, baselines }: Tools, job: JobFacts, remade: Remade) {
  const { repo, id, signal } = run;
  const tip = await tipOfJob(run);
  const fork = await forkOf(repo.root, job.record, tip);
  const known = await baselines.at(fork);
  const slot = await slots.fresh(tip, remade);
  slots.give(slot);
  await moveWorktree(repo, slot.repo, fork);
  const approval = standingApproval(job, tip);
  const outputs = outputsOf(job.record, job.tasks);
  const started = await startJobTask(run, slot, {
    goal: goalOfJob(job.record),
    job: { id, item: null, judgesWhole: true, overview: '', earlier: '', rejection: null },
    known: { ...known, outputs: [...new Set([...known.outputs, ...outputs])] },
    prepare: ({ rules }) => setRulesOfJudgement(rules, job),
  });
  await moveWorktree(repo, slot.repo, tip);
  await forgetMoves(slot.repo);
  const tree = approval && (await fingerprint(treeSource(repo, started)));
  if (tree)
    await updateTask(repo, started.id, ({ evidence }) =>
      evidence.reviews.push({ ...approval, tree, sawStartTests: true }),
    );
  await updateJob(repo, id, ({ judgements }) => judgements.push({ task: started.id, commit: tip }));
  const task = await judgeAsFinished(repo, started.id, run.launcher, signal, run.progress);
  await noteRemade(remade, slot.repo.root, 'checks');
  signal.throwIfAborted();
  return task;
}

/** One that has not landed is taken up again, with what is missing now. */
function addMend(job: Job, { items }: JobFacts, judgement: Task, missing: Requirement[]): string {
  const open = items.find((one) => one.item.kind === 'mend' && !isSettled(one));
  const unmet = missing.filter(({ state }) => state === 'unmet');
  const advice = clip(adviceFor(judgement, unmet).join('\n\n'), 5000);
  const text = `The branch fails when it is judged as a whole, in a new worktree. Mend that, and undo none of its items.\n\n${advice}`;
  const item = job.items.find(({ id }) => id === open?.item.id);
  if (!item) return addItem(job, { kind: 'mend', title: 'Mend the whole', text }).id;
  item.text = text;
  return item.id;
}

/** Tries the mend until it has landed, or may not be tried again. Resolves to where it stands then. */
async function tryMend(run: JobRun, tools: Tools, id: string): Promise<ItemFacts | undefined> {
  const since = jobOf(run).tries.length;
  for (;;) {
    const job = await factsOf(run.repo, jobOf(run));
    const facts = job.items.find(({ item }) => item.id === id);
    if (!facts || isSettled(facts)) return facts;
    run.signal.throwIfAborted();
    const tries = job.record.tries.slice(since);
    if (job.record.halt || !mayTryAgain(tries)) return facts;
    await tryItem(run, tools, { job, facts, isFirst: tries.length === 0 });
  }
}

/** Resolves to how the job ends. `remade` learns what a new worktree's set-up and checks write. */
export async function judgeWhole(run: JobRun, tools: Tools, remade: Remade): Promise<Ending> {
  const { repo, id } = run;
  for (let mends = 0; ; mends++) {
    const job = await factsOf(repo, jobOf(run));
    const judgement = await judge(run, tools, job, remade);
    const cause = judgement.cause ?? { type: 'run-interrupted' };
    if (judgement.status === 'complete') return { status: 'complete', cause };
    if (cause.type !== 'refused') return { status: 'paused', cause };
    if (mends === MOST_MENDS) return { status: 'blocked', cause };

    const mendId = await updateJob(repo, id, (current) => addMend(current, job, judgement, cause.missing));
    const mend = await tryMend(run, tools, mendId);
    if (mend && !isSettled(mend)) return endingAfter(mend);
  }
}
