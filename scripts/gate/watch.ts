// Watches the tool calls of a running task for loops that never try to stop.

import type { Reply } from '../hosts/event.ts';
import { changeApproach, ended } from '../report/agent-text.ts';
import { namedStanding, standing } from '../report/user-text.ts';
import { escalate, givenUp, TRIES } from '../stuck/escalation.ts';
import { loopIn, movedOn } from '../stuck/loops.ts';
import { digest, type ToolCall } from '../stuck/steps.ts';
import { isRunning, moveTo, outOfTime, record, type Task } from '../task/record.ts';
import { addSteps, type NumberedStep } from '../task/step-log.ts';
import { agentKey, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';

/** Some runs repeat one error for a long while and still succeed, so each alarm is followed by room to recover. */
const STEPS_BETWEEN_ALARMS = 10;

function end(task: Task, status: 'blocked' | 'exhausted', reason: string): Reply {
  moveTo(task, status, reason);
  record(task, status, standing(task));
  return { agent: ended(task), user: namedStanding(task), halt: true };
}

/** The owner's alarms share the task's escalation with stuck iterations. Each subagent has its own. */
function judgeStep(task: Task, agent: string | undefined, history: NumberedStep[]): Reply | undefined {
  const key = agentKey(agent);
  const alarmed = task.alarms[key];
  const step = history.at(-1)?.n ?? 0;
  if (alarmed && movedOn(history)) {
    delete task.alarms[key];
    if (!agent) task.escalation = null;
    return undefined;
  }
  const loop = alarmed && step < alarmed.step + STEPS_BETWEEN_ALARMS ? undefined : loopIn(history);
  const escalation = loop && escalate((agent ? alarmed?.escalation : task.escalation) ?? null, loop);
  if (!escalation) return undefined;
  task.alarms[key] = { step, escalation };
  if (!agent) task.escalation = escalation;
  if (givenUp(escalation)) return end(task, 'blocked', `stuck: ${loop}, and ${TRIES} more tries made no progress`);
  const text = `${agent ? 'A subagent is looping' : 'Looping'}: ${loop}`;
  record(task, 'loop', text);
  return { agent: changeApproach(task, escalation), user: text };
}

export async function watchCalls(repo: Repo, task: Task, agent: string | undefined, calls: ToolCall[]): Promise<Reply> {
  if (!isRunning(task)) return {};
  // A fresh context may well read again what the last one read.
  const context = task.session;
  const history = addSteps(
    repo,
    task.id,
    agent,
    calls.map((call) => ({ ...digest(call), context })),
  ).filter((step) => step.context === context);
  const judge = (current: Task): Reply => {
    if (!isRunning(current)) return {};
    if (outOfTime(current)) return end(current, 'exhausted', `its ${current.settings.limits.minutes} minutes ran out`);
    const replies = calls.map(
      (_, i) =>
        isRunning(current) && judgeStep(current, agent, history.slice(0, history.length - calls.length + i + 1)),
    );
    return replies.findLast(Boolean) || {};
  };
  // Nearly every step changes nothing, which a trial on our own copy shows without taking the lock.
  const before = JSON.stringify(task.alarms);
  const changes = judge(task).agent !== undefined || JSON.stringify(task.alarms) !== before;
  return changes ? updateTask(repo, task.id, judge) : {};
}
