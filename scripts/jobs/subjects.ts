// Tasks and jobs together: which of them a command means, and what all of them are doing.

import type { Asker } from '../../schemas/events.ts';
import type { Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { asFound, subjectJson, subjectText } from '../report/status.ts';
import type { Subject } from '../report/subject.ts';
import { likeliest } from '../task/choose.ts';
import { cancel, pause } from '../task/lifecycle.ts';
import { isOpen } from '../task/record.ts';
import { findTask, listTasks, readTask, sessionTask, updateTask } from '../task/store.ts';
import { isAlive, UNKNOWN_START } from '../workspace/liveness.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, someOf } from '../workspace/text.ts';
import { until } from '../workspace/waiting.ts';
import { takeInput } from './step/input.ts';
import { jobListing } from './step/list.ts';
import { writeView } from './step/state.ts';
import { findJob, haltJob, isUnderWay, listJobs, updateJob } from './store.ts';
import { subjectOf, wholeOf } from './view.ts';

const RECENTLY_ENDED = 10;
const NIGHT_MS = 12 * 3_600_000;

/** What can't be read must not hide the rest. */
const inputProblems = (repo: Repo) =>
  takeInput(repo).then(
    () => [],
    (error) => [explain(error)],
  );

/** Newest first. A branch job is listed by its latest try, and a plan as its record stands, without asking git. */
function everything(repo: Repo): { tasks: Task[]; problems: string[] } {
  const [{ tasks, problems }, { jobs, problems: ofJobs }] = [listTasks(repo), listJobs(repo)];
  const latest = new Set(jobs.map(({ finding, tries }) => finding && tries.at(-1)?.task));
  const asTask = (job: Job): Task => ({
    ...wholeOf(repo, job, []),
    status: isUnderWay(job) ? 'active' : (job.halt?.status ?? 'paused'),
  });
  const wholes = jobs.filter(({ finding }) => !finding).map(asTask);
  const all = [...tasks.filter(({ id, job }) => !job || latest.has(id)), ...wholes];
  return { tasks: all.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)), problems: [...problems, ...ofJobs] };
}

async function subjectNamed(repo: Repo, id: string): Promise<Subject> {
  const task = findTask(repo, id);
  const job = !task && findJob(repo, id);
  return job ? subjectOf(repo, job) : { task: task ?? readTask(repo, id) };
}

/** The one that is named; else the session's task; else the only open one; else the one that ended last. */
export async function chooseSubject(repo: Repo, id: string | undefined, session: string | null): Promise<Subject> {
  const own = id === undefined ? session && sessionTask(repo, session) : findTask(repo, id);
  if (own) return { task: own };
  const unread = await inputProblems(repo);
  if (id !== undefined) {
    if (unread.length > 0 && !findJob(repo, id)) throw new Problem(unread.join('\n'));
    return subjectNamed(repo, id);
  }
  const { tasks, problems } = everything(repo);
  const chosen = likeliest(repo, tasks, [...problems, ...unread], session);
  return subjectNamed(repo, chosen.job?.id ?? chosen.id);
}

/** Every open task and plan, then those that ended last, and the branch jobs. */
export async function overview(repo: Repo) {
  const unread = await inputProblems(repo);
  const all = everything(repo);
  const listed = [...all.tasks.filter(isOpen), ...all.tasks.filter((task) => !isOpen(task)).slice(0, RECENTLY_ENDED)];
  const subjects = await Promise.all(listed.map(({ id }) => subjectNamed(repo, id)));
  const problems = [...all.problems, ...unread];
  const ids = listed.map(({ id }) => id);
  const jobs = unread.length > 0 ? undefined : jobListing(repo, ids);
  const text = joined('\n\n', ...subjects.map((one) => subjectText(one, 'in brief')), ...problems, jobs?.text);
  return {
    text: text || 'No tasks. Start one with /iterating-to-completion GOAL.',
    tasks: subjects.map(subjectJson),
    problems,
    branch_plans: jobs?.branch_plans ?? [],
  };
}

/** A report that chose its subject must not hide one that ended later, or that stopped unfinished meanwhile. */
export function otherSubjects(repo: Repo, shown: Task): string | false {
  const since = Date.parse(shown.createdAt) - NIGHT_MS;
  const isWorthNaming = ({ id, job, status, updatedAt }: Task) => {
    const subject = job?.id ?? id;
    if (subject === shown.id) return false;
    const isFinished = status === 'complete' || status === 'cancelled' || findJob(repo, subject)?.merge.done;
    return updatedAt > shown.updatedAt || (!isFinished && Date.parse(updatedAt) > since);
  };
  const others = everything(repo).tasks.map(asFound).filter(isWorthNaming);
  const names = others.map(({ id, status }) => `${id} (${status})`);
  return names.length > 0 && `Other tasks: ${someOf(names, 5)}. To see one: ouroboros report ID`;
}

/** Pauses or cancels it. A job's runner sees that, saves its work and ends. */
export async function stopSubject(repo: Repo, { task, job }: Subject, type: 'pause-asked' | 'cancel-asked', by: Asker) {
  const pauses = type === 'pause-asked';
  if (!job) await updateTask(repo, task.id, (current) => (pauses ? pause : cancel)(current, { type, by }));
  else if (pauses)
    await updateJob(repo, task.id, (current) => current.halt || haltJob(current, 'paused', { type, by }));
  else if (task.status === 'complete' || job.merged)
    throw new Problem(`The job ${task.id} has already ended: there is nothing to cancel.`);
  else await cancelJob(repo, task.id, by);
  return subjectNamed(repo, task.id);
}

export async function cancelJob(repo: Repo, id: string, by: Asker): Promise<void> {
  const { runner } = await updateJob(repo, id, (job) => {
    if (job.halt?.status !== 'cancelled') haltJob(job, 'cancelled', { type: 'cancel-asked', by });
    if (job.finding) job.finding = { ...job.finding, byHand: null, announced: 'failed' };
    return job;
  });
  await writeView(repo);
  if (runner && runner.started !== UNKNOWN_START) await until(() => !isAlive(runner), 5000);
}
