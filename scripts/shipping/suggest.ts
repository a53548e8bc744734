// Gives the stopping-point summary once: to the agent of a task under way, or to the user when it completes.

import type { Reply } from '../hosts/event.ts';
import { commandFor } from '../report/agent-text.ts';
import { record, type Task } from '../task/record.ts';
import { readTask, updateTask } from '../task/store.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';
import { AUTO_CONFIDENCE, type StoppingPoint } from './score.ts';
import { detect, summary, testEvidence } from './stopping-point.ts';
import { telemetry, workOf } from './work.ts';

const markGiven = (repo: Repo, id: string, { confidence }: StoppingPoint) =>
  updateTask(repo, id, (task) => {
    if (task.suggested) return false;
    task.suggested = true;
    record(task, 'stopping-point', `A good stopping point (confidence ${Math.round(confidence * 100)}%)`);
    return true;
  });

async function underWay(repo: Repo, task: Task): Promise<string | false> {
  // Most stops end here, without a call to git.
  if (
    task.suggested ||
    (task.settings.stoppingPoint.requireTestsPassing && testEvidence(task, task.seen.tree) !== 'passing')
  )
    return false;
  const work = await workOf(repo, task.id, null);
  const point = await detect(work, false);
  const given = point.isGoodStoppingPoint && (await markGiven(repo, task.id, point));
  return (
    given &&
    `${summary(work, point, commandFor(task))}\n\nThis is advice, and the task is not complete. Finish it first, and push nothing unless the user asked.`
  );
}

/** What to tell the user about a completed task. With `autoWorkflow`, this is where it runs. */
export async function onCompletion(repo: Repo, task: Task): Promise<string> {
  const lines: string[] = [];
  try {
    const work = await workOf(repo, task.id, null);
    const point = await detect(work, false);
    const { autoWorkflow, autoPush, autoCreatePR } = task.settings.branch;
    if (!point.isGoodStoppingPoint) return '';
    if (await markGiven(repo, task.id, point)) lines.push(summary(work, point), '');
    if (autoWorkflow && point.confidence >= AUTO_CONFIDENCE) {
      const { runWorkflow } = await import('./workflow.ts');
      await runWorkflow(
        work,
        { push: autoPush, draft: true, create: autoCreatePR && autoPush, reviewers: [] },
        (line) => lines.push(line),
      );
    }
  } catch (error) {
    lines.push(`The task is complete, but shipping it failed: ${explain(error)}`);
  }
  return lines.join('\n').trim();
}

/** Adds to the gate's reply, and never changes its decision. A job on one of our branches is merged, not shipped. */
export async function withSuggestion(repo: Repo, id: string, reply: Reply): Promise<Reply> {
  const task = readTask(repo, id);
  if (task.start.branch?.startsWith('ouroboros/')) return reply;
  // A supervisor tells the user itself, once its worker has gone.
  if (task.status === 'complete' && !task.supervisor)
    return { ...reply, user: joined('\n\n', reply.user, await onCompletion(repo, task)) };
  if (!reply.agent || task.windingDown) return reply;
  const advice = await underWay(repo, task).catch((error) =>
    telemetry({ repo, id, armId: task.session ?? '' }, 'detected', false, { error: explain(error) }),
  );
  return advice ? { ...reply, agent: `${reply.agent}\n\n${advice}` } : reply;
}
