// The one runner: works through a job's items, has its branch judged, and tells whoever is waiting.

import type { Cause } from '../../schemas/events.ts';
import type { Job } from '../../schemas/job.ts';
import { endSlowGit } from '../git/client.ts';
import { checkoutWith } from '../git/refs.ts';
import { styleOf } from '../git/style.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { notifyOf } from '../report/notify.ts';
import { itemsLeft, type JobFacts, type Subject } from '../report/subject.ts';
import { outOfMinutes, outOfTime, overspent, totalCostUsd } from '../task/budget.ts';
import { halt } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import type { Progress } from '../workers/monitor.ts';
import { untilInterrupted } from '../workers/supervisor.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine, printable } from '../workspace/text.ts';
import { inTurn, watching } from '../workspace/waiting.ts';
import { Baselines, type Tools } from './baselines.ts';
import { type JobRun, jobOf, tipOfJob } from './context.ts';
import { checkedOut } from './landing.ts';
import type { Remade } from './left-behind.ts';
import { leaveNotice } from './notices.ts';
import { type Ending, endingAfter, nextItem, type Round, readyItems, shareOf, shortfall } from './schedule.ts';
import { retireWorktrees, Slots } from './slots.ts';
import { triesAt } from './standing.ts';
import { writeView } from './step/state.ts';
import { branchOf, haltJob, readJob, taskOf, tasksOf, updateJob } from './store.ts';
import { keepCutOff, tryItem } from './try.ts';
import { reviseForNotes } from './unheard.ts';
import { budgetOf, factsOf, rulesOf, subjectOf, wholeOf } from './view.ts';
import { judgeWhole } from './whole.ts';

interface RunRequest {
  launcher: Launcher;
  progress: Progress;
  /** The items to run. Empty stands for all. */
  only: string[];
  /** For a caller that has more to do than `workThrough`, which it calls as often as it needs. */
  work?(run: JobRun): Promise<Ending>;
  /** The caller ships a complete job, so that is no ending to tell anyone of. */
  ships?: boolean;
}

const isOursToRun = ({ halt, runner }: Job) => !halt && runner?.pid === process.pid;

function spentCause(repo: Repo, job: Job): Cause | undefined {
  const spending = { rules: rulesOf(job), budget: budgetOf(job, tasksOf(repo, job)) };
  return outOfTime(spending) ? outOfMinutes(spending) : overspent(spending);
}

/** What an item that starts now may spend. `shares` are what the running ones were given. */
function shareFor({ record: job, tasks, items }: JobFacts, round: Round, shares: Map<string, number>) {
  const { maxCostUsd, window } = budgetOf(job, tasks);
  if (maxCostUsd === null) return undefined;
  const promised = round.running.map((id) => {
    const active = items.find(({ item, status }) => item.id === id && status === 'active')?.tasks.at(-1);
    return Math.max((shares.get(id) ?? 0) - (active ? totalCostUsd(active) : 0), 0);
  });
  const starting = Math.min(job.budget.jobs - round.running.length, readyItems(round).length);
  const allPromised = promised.reduce((sum, one) => sum + one, 0);
  return shareOf(maxCostUsd - window.costUsd, allPromised, starting);
}

export type { Ending };
export const INTERRUPTED: Ending = { status: 'paused', cause: { type: 'run-interrupted' } };

/** The record is read too, since the signal is aborted only at the next look at it. */
export const mayGoOn = (run: JobRun) =>
  !run.signal.aborted && isOursToRun(jobOf(run)) && !spentCause(run.repo, jobOf(run));

const end = ({ repo, id }: JobRun, ending: Ending) =>
  updateJob(repo, id, (job) => {
    if (ending.status === 'complete' && reviseForNotes(job)) return;
    const spent = ending.status === 'complete' ? undefined : spentCause(repo, job);
    if (isOursToRun(job)) haltJob(job, spent ? 'exhausted' : ending.status, spent ?? ending.cause);
  });

function fail(run: JobRun, error: unknown): Promise<void> {
  const cause = { type: 'supervisor-failed', detail: oneLine(explain(error), 2000) } as const;
  return end(run, run.signal.aborted ? INTERRUPTED : { status: 'paused', cause });
}

/** Resolves to why the job stops short, if it does. */
async function runItems(run: JobRun, tools: Tools, only: string[]) {
  const { repo } = run;
  const since = jobOf(run).tries.length;
  const running = new Map<string, Promise<unknown>>();
  const shares = new Map<string, number>();
  for (;;) {
    if (running.size >= jobOf(run).budget.jobs) await Promise.race(running.values());
    // An item may end while git is being asked, so the answer counts only for those that had ended before.
    const busy = new Map(running);
    const job = await factsOf(repo, jobOf(run));
    const round = { items: job.items, tries: job.record.tries.slice(since), running: [...busy.keys()], only };
    const facts = mayGoOn(run) && nextItem(round, job.record.budget.jobs);
    if (!facts && busy.size === 0) {
      const [first] = itemsLeft(job.items);
      const short = shortfall(round);
      const hangsOnOneItem = first && !job.record.plan;
      return short && hangsOnOneItem ? endingAfter(first) : short;
    }
    if (!facts) {
      await Promise.race(busy.values());
      continue;
    }
    const { id } = facts.item;
    const maxCostUsd = shareFor(job, round, shares);
    shares.set(id, maxCostUsd ?? 0);
    const trying = tryItem(run, tools, { job, facts, maxCostUsd, isFirst: triesAt(round.tries, id).length === 0 });
    const ended = trying.catch((error) => fail(run, error)).finally(() => running.delete(id));
    running.set(id, ended);
  }
}

/** Lands the items that are left, and has the whole judged. Resolves to how the job would end now. */
export async function workThrough(run: JobRun, only: string[] = []): Promise<Ending> {
  const { repo, id, signal } = run;
  const slots = new Slots(run);
  const tools = { slots, baselines: new Baselines(run, slots), style: await styleOf(repo.root, jobOf(run).start) };
  const remade: Remade = new Map();
  try {
    await slots.reclaim(await keepCutOff(run));
    const holder = await checkoutWith(repo.root, branchOf(run));
    if (holder) throw checkedOut(run, holder);
    for (;;) {
      const short = await runItems(run, tools, only);
      signal.throwIfAborted();
      if (!isOursToRun(jobOf(run))) return INTERRUPTED;
      if (!short && (await updateJob(repo, id, reviseForNotes))) continue;
      const ending = short ?? (spentCause(repo, jobOf(run)) ? INTERRUPTED : await judgeWhole(run, tools, remade));
      // The user may have committed while the whole was judged.
      const isStale = ending.status === 'complete' && jobOf(run).judgements.at(-1)?.commit !== (await tipOfJob(run));
      if (isStale) continue;
      await slots.close();
      if (ending.status === 'complete')
        for (const note of await retireWorktrees(repo, id, remade)) process.stderr.write(`${note}\n`);
      return ending;
    }
  } catch (error) {
    await fail(run, error);
    return INTERRUPTED;
  } finally {
    await slots.close().catch((error) => fail(run, error));
  }
}

async function carryOut(run: JobRun, work: (run: JobRun) => Promise<Ending>): Promise<void> {
  // The job is still ours afterwards if a note came in while the whole was judged.
  do {
    await work(run).then(
      (ending) => end(run, ending),
      (error) => fail(run, error),
    );
  } while (isOursToRun(jobOf(run)));
}

/** A task that was stopped because its job was cancelled, or ran out, ends as the job did. */
async function passOnEnding(repo: Repo, job: Job): Promise<void> {
  if (job.halt?.status !== 'cancelled' && job.halt?.status !== 'exhausted') return;
  const { status, cause } = job.halt;
  const last = taskOf(repo, job.tries.at(-1)?.task ?? '');
  if (last?.cause?.type === 'run-interrupted') await updateTask(repo, last.id, (task) => halt(task, status, cause));
}

/** Each call tells the events that the job has gained, beginning with the one that started this run. */
function newsTeller(repo: Repo, id: string, progress: Progress): () => void {
  const whole = wholeOf(repo, readJob(repo, id), []);
  let told = Math.max(whole.events.length - 1, 0);
  return () => {
    const { events } = readJob(repo, id);
    for (const event of events.slice(told)) progress.onEvent(event, whole);
    told = events.length;
  };
}

/** The job must name this process as its runner. */
export async function runJob(
  repo: Repo,
  id: string,
  { launcher, progress, only, ships, work = (run) => workThrough(run, only) }: RunRequest,
): Promise<Required<Subject>> {
  // The command may have been given in a worktree that is about to be removed.
  process.chdir(repo.root);
  const tellNews = newsTeller(repo, id, progress);
  const mustEnd = () => {
    tellNews();
    const job = readJob(repo, id);
    if (job.halt?.status === 'cancelled') endSlowGit();
    return !isOursToRun(job) || spentCause(repo, job);
  };
  const inOrder: Progress = {
    ...progress,
    onEvent(event, task) {
      tellNews();
      progress.onEvent(event, task);
    },
  };
  await writeView(repo);
  await untilInterrupted((interrupted) =>
    watching(mustEnd, (ended) => {
      const signal = AbortSignal.any([interrupted, ended]);
      return carryOut({ repo, id, launcher, progress: inOrder, signal, landing: inTurn() }, work);
    }),
  );
  await passOnEnding(repo, readJob(repo, id));
  tellNews();
  const subject = await subjectOf(repo, readJob(repo, id));
  await writeView(repo);
  if (ships && subject.task.status === 'complete') return subject;
  if (subject.job.record.session) leaveNotice(repo, subject.job.record.session, id);
  const unsent = await notifyOf(repo, subject);
  if (unsent) process.stderr.write(`${printable(unsent)}\n`);
  return subject;
}
