// Which task a command means.
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { someOf } from '../workspace/text.ts';
import { isOpen, isRunning, observed, type Task } from './record.ts';
import { listTasks } from './store.ts';

/** Of these, the only open one, else the one that ended last. They come newest first. */
export function likeliest(repo: Repo, tasks: Task[], problems: string[], session: string | null): Task {
  const open = tasks.filter(isOpen);
  const here = open.filter(({ root }) => root === repo.root);
  // A session never reaches into another one's running task unless it names it.
  const choices = (here.length > 0 ? here : open).filter((task) => !session || !isRunning(observed(task)));
  const ended =
    tasks.find(({ owner }) => session && owner.session === session) ?? (open.length === 0 ? tasks[0] : undefined);
  const chosen = choices.length === 1 ? choices[0] : ended;
  if (problems.length > 0 && choices.length === 0) throw new Problem(problems.join('\n'));
  if (chosen) return chosen;
  const names = open.map((task) => task.id);
  if (names.length > 0) throw new UsageProblem(`Name the task: ${someOf(names, 10)}.`);
  throw new Problem('There is no task in this repository. Start one with /iterating-to-completion GOAL.');
}

const STRAIGHT_AFTER_MS = 10 * 60_000;

/** A task that this session's agent has just cancelled after being sent back or rejected. Starting over must gain it nothing. */
export function justAbandoned(repo: Repo, session: string | null): Task | undefined {
  const last = listTasks(repo).tasks.find(({ owner, root }) => owner.session === session && root === repo.root);
  if (last?.cause?.type !== 'cancel-asked' || last.cause.by !== 'agent') return undefined;
  const refused = last.context.iteration > 0 || last.evidence.rejections > 0;
  return refused && Date.now() - Date.parse(last.updatedAt) < STRAIGHT_AFTER_MS ? last : undefined;
}
