// Works through a plan's items, and then has its branch judged as one task.

import { type Job, updateJob } from '../branches/job.ts';
import { leaveNotice } from '../branches/notices.ts';
import { markDone, refuseUnready } from '../branches/worker.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { causeText } from '../report/causes.ts';
import { planNews } from '../report/status-line.ts';
import { outOfMinutes, outOfTime, overspent } from '../task/budget.ts';
import { pause } from '../task/lifecycle.ts';
import { isSettled, isUnproven, storedPlan } from '../task/plan.ts';
import { halt, isRunning, type Task } from '../task/record.ts';
import { findTask, readTask, untilTaskCancelled, updateTask } from '../task/store.ts';
import { takeBaseline } from '../task/verify.ts';
import { isOurs, Monitor, type Progress } from '../workers/monitor.ts';
import { untilInterrupted } from '../workers/supervisor.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { runItem } from './item.ts';
import { judgeWhole } from './last-judgement.ts';
import { tipOf } from './refs.ts';
import { MOST_UNPROVEN_IN_A_ROW, nextItem, shortfall, stranded, wantedItems } from './schedule.ts';
import type { Slot } from './slot.ts';
import { account, changeWhole, type PlanRun, setStatus } from './state.ts';
import { closeSlots, extraSlot, ownWorktree, recover } from './worktrees.ts';

const TICK_MS = 250;

export interface Assignment {
  job: Job;
  launcher: Launcher;
  progress: Progress;
  only: string[];
  note?: string;
  /** It has only just been started. */
  isFresh: boolean;
}

/** Whether the plan may go on: it has not been stopped, and its budgets last. */
async function goesOn(run: PlanRun): Promise<boolean> {
  for (const item of run.plan.items.filter(({ slot }) => slot)) {
    const task = findTask(run.repo, item.tasks.at(-1) ?? '');
    if (task) await account(run, item, task);
  }
  const whole = readTask(run.repo, run.id);
  const spent = outOfTime(whole) ? outOfMinutes(whole) : overspent(whole);
  if (spent) await changeWhole(run, (current) => halt(current, 'exhausted', spent));
  return !spent && isOurs(whole) && isRunning(whole);
}

async function runItems(run: PlanRun, slots: Slot[], wanted: Set<string>, stop: AbortController): Promise<void> {
  const { items, jobs } = run.plan;
  const [first] = slots;
  const free = [...slots];
  const running = new Set<Promise<void>>();
  let made = slots.length;
  let making: Promise<unknown> = Promise.resolve();
  let inARow: string[] = [];
  const newSlot = async (from: Slot) => {
    const number = ++made;
    // Git can't make two worktrees at once.
    const slot = making.then(() => extraSlot(run, from, number));
    making = slot.catch(() => {});
    slots.push(await slot);
    return slot;
  };

  while (first) {
    for (const [item, lacking] of stranded(items))
      await setStatus(run, item, 'skipped', { type: 'needs-item', item: lacking });
    if (!(await goesOn(run))) stop.abort();
    const tired = inARow.length >= MOST_UNPROVEN_IN_A_ROW;
    const item = !run.signal.aborted && running.size < jobs && nextItem(items, wanted);
    if (item && tired && running.size === 0)
      await changeWhole(run, (whole) => pause(whole, { type: 'unproven-in-a-row', items: inARow }));
    if (!item || tired) {
      if (running.size === 0) return;
      await Promise.race(running);
      continue;
    }
    item.status = 'active';
    const work = async () => {
      const slot = free.shift() ?? (await newSlot(first));
      await runItem(run, slot, item);
      free.push(slot);
      if (isSettled(item)) inARow = [];
      else if (isUnproven(item)) inARow.push(item.id);
    };
    const one: Promise<void> = work()
      .catch(async (error) => {
        if (!run.signal.aborted) await failed(run, error);
        stop.abort();
      })
      .finally(() => running.delete(one));
    running.add(one);
  }
}

const failed = (run: PlanRun, error: unknown) =>
  changeWhole(run, (whole) => pause(whole, { type: 'supervisor-failed', detail: oneLine(explain(error), 400) }));

/** No tokens are spent where the project's own checks can't even start. The plan's may be waiting for an item. */
async function takePlanBaseline(run: PlanRun): Promise<void> {
  const before = readTask(run.repo, run.id);
  await takeBaseline(run.repo, before, run.signal);
  const { evidence, start } = readTask(run.repo, run.id);
  if (run.tip !== start.commit) return;
  const missing = evidence.results.find(
    ({ outcome, command }) => outcome === 'not found' && !run.plan.checks.includes(command),
  );
  // An agent's resume takes no new command from the settings.
  if (missing) await refuseUnready(run.repo, before, missing, ', then resume from your own terminal');
  run.known = evidence.baselines;
}

async function throughItems(run: PlanRun, { job, only, isFresh }: Assignment, stop: AbortController): Promise<void> {
  const slots: Slot[] = [];
  try {
    await recover(run);
    await changeWhole(run, (whole) =>
      Object.assign(whole, { itemsLeft: run.plan.items.filter((item) => !isSettled(item)).length }),
    );
    const wanted = wantedItems(run.plan.items, only);
    const own = await ownWorktree(run, job, isFresh);
    if (nextItem(run.plan.items, wanted)) {
      await takePlanBaseline(run);
      slots.push(own);
      await runItems(run, slots, wanted, stop);
    }
    const short = !run.signal.aborted && shortfall(run.plan.items, only.length > 0 ? wanted : undefined);
    if (short) await changeWhole(run, (whole) => halt(whole, short.status, short.cause));
  } catch (error) {
    if (!run.signal.aborted) await failed(run, error);
  }
  await closeSlots(run, slots).catch((error) => failed(run, error));
}

export function runPlan(repo: Repo, assignment: Assignment): Promise<Task> {
  const { job, launcher, progress } = assignment;
  const id = job.slug;
  return untilInterrupted(async (interrupted) => {
    const stop = new AbortController();
    const signal = AbortSignal.any([interrupted, stop.signal]);
    const plan = storedPlan(repo, id);
    const tip = await tipOf(repo, plan, job.base_commit);
    const told = { base: job.base, notes: readTask(repo, id).notes, shares: new Map() };
    const run: PlanRun = { repo, id, plan, launcher, progress, signal, tip, landing: Promise.resolve(), ...told };
    const monitor = new Monitor(repo, id, progress, signal);
    run.progress = { ...progress, onEvent: (event, task) => monitor.read() && progress.onEvent(event, task) };
    const timer = setInterval(async () => {
      const whole = await goesOn(run).then(
        (on) => on && monitor.read(),
        () => false as const,
      );
      if (whole) progress.onTick?.(whole, undefined);
      else stop.abort();
    }, TICK_MS);
    await untilTaskCancelled(repo, id, () => throughItems(run, assignment, stop)).finally(() => clearInterval(timer));

    let whole = monitor.read();
    if (isRunning(whole) && isOurs(whole) && !signal.aborted) {
      whole = await judgeWhole(run, whole, progress, interrupted);
    } else if (whole.status !== 'complete') {
      await updateTask(repo, id, (task) => {
        if (!isOurs(task)) return;
        pause(task, { type: 'run-interrupted' });
        task.owner.supervisor = null;
      });
      whole = monitor.read();
    }
    const fail = (reason: string) =>
      updateJob(repo.root, id, (current) => Object.assign(current, { status: 'failed', reason }));
    if (whole.status === 'complete') {
      const { leftOut } = await markDone(repo, job, whole, assignment.note).catch(async (error) => {
        await fail(oneLine(explain(error), 400));
        throw new Problem(
          `The plan's last changes are not committed: ${explain(error)}\nThen run: ouroboros run --resume ${id}`,
        );
      });
      if (leftOut) process.stderr.write(`${leftOut}\n`);
    } else await fail(`the plan is ${whole.status}: ${causeText(whole.cause)}`);
    if (job.session) leaveNotice(repo, job.session, id, planNews(whole, plan));
    return whole;
  });
}
