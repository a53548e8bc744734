// Nearly every tool call only has to be logged. Telling that takes no lock, and loads little of the gate.

import { loopIn } from '../stuck/loops.ts';
import { digest, type ToolCall } from '../stuck/steps.ts';
import { outOfTime } from '../task/budget.ts';
import { isRunning, type Task } from '../task/record.ts';
import { addSteps, historiesAfter } from '../task/step-log.ts';
import { agentKey } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';

/** Logs the calls and returns true, unless the gate may have something to say. */
export function logIfUneventful(repo: Repo, task: Task, agent: string | undefined, calls: ToolCall[]): boolean {
  const { baselineDue, alarms } = task.context;
  const hasNews = baselineDue || task.unread.length > 0 || outOfTime(task);
  if (!isRunning(task) || hasNews || alarms[agentKey(agent)]) return false;
  const steps = calls.map(digest);
  if (historiesAfter(repo, task, agent, steps).some(loopIn)) return false;
  addSteps(repo, task, agent, steps);
  return true;
}
