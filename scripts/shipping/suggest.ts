// Gives the stopping-point summary once: to the agent of a task under way, or to the user when it completes.

import type { Reply } from '../hosts/event.ts';
import { commandOf } from '../hosts/index.ts';
import { typeOf } from '../task/events.ts';
import { record, type Task } from '../task/record.ts';
import { readTask, updateTask } from '../task/store.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';
import { AUTO_CONFIDENCE, type StoppingPoint } from './score.ts';
import { detect, summary, testEvidence } from './stopping-point.ts';
import { telemetry, workOf } from './work.ts';

const wasGiven = ({ events }: Task) => events.some((event) => typeOf(event) === 'stopping-point');

const markGiven = (repo: Repo, id: string, { confidence }: StoppingPoint) =>
  updateTask(repo, id, (task) => {
    if (wasGiven(task)) return false;
    record(task, { type: 'stopping-point', confidence });
    return true;
  });

async function underWay(repo: Repo, task: Task): Promise<string | false> {
  // Most stops end here, without a call to git.
  const { requireTestsPassing } = task.rules.settings.stoppingPoint;
  const lacksTests = requireTestsPassing && testEvidence(task, task.evidence.seen.tree) !== 'passing';
  if (wasGiven(task) || lacksTests) return false;
  const work = await workOf(repo, task.id, null);
  const point = await detect(work, false);
  const given = point.isGoodStoppingPoint && (await markGiven(repo, task.id, point));
  return (
    given &&
    `${summary(work, point, commandOf(task.owner))}\n\nThis is advice, and the task is not complete. Finish it first, and push nothing unless the user asked.`
  );
}

/** What to tell the user about a completed task. With `autoWorkflow`, this is where it runs. */
export async function onCompletion(repo: Repo, task: Task): Promise<string> {
  const lines: string[] = [];
  try {
    const work = await workOf(repo, task.id, null);
    const point = await detect(work, false);
    const { autoWorkflow, autoPush, autoCreatePR } = task.rules.settings.branch;
    if (!point.isGoodStoppingPoint) return '';
    if (await markGiven(repo, task.id, point)) lines.push(summary(work, point), '');
    if (autoWorkflow && point.confidence >= AUTO_CONFIDENCE) {
      const { runWorkflow } = await import('./workflow.ts');
      const { joinOpenRequest } = await import('./open-request.ts');
      const request = { push: autoPush, draft: true, create: autoCreatePR && autoPush, reviewers: [] };
      await runWorkflow(await joinOpenRequest(work), request, (line) => lines.push(line));
    }
  } catch (error) {
    lines.push(`The task is complete, but shipping it failed: ${explain(error)}`);
  }
  return lines.join('\n').trim();
}

async function addSuggestion(repo: Repo, task: Task, reply: Reply): Promise<Reply> {
  // What becomes of a job's work is for the job to say.
  if (task.job) return reply;
  // A supervisor tells the user itself, once its worker has gone.
  if (task.status === 'complete' && !task.owner.supervisor)
    return { ...reply, user: joined('\n\n', reply.user, await onCompletion(repo, task)) };
  if (!reply.agent || task.context.windingDown) return reply;
  return { ...reply, agent: joined('\n\n', reply.agent, await underWay(repo, task)) };
}

/** Adds to the gate's reply. Not even a failure changes its decision. */
export async function withSuggestion(repo: Repo, { id, owner }: Task, reply: Reply): Promise<Reply> {
  try {
    return await addSuggestion(repo, readTask(repo, id), reply);
  } catch (error) {
    telemetry({ repo, id, armId: owner.session ?? '' }, 'detected', false, { error: explain(error) });
    return reply;
  }
}
