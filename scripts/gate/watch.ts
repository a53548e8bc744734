// Watches the tool calls of a running task for loops that never try to stop.

import type { Cause } from '../../schemas/events.ts';
import type { Reply } from '../hosts/event.ts';
import { changeApproach, ended, sameAfterEdits } from '../report/agent-text.ts';
import { eventText } from '../report/events.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { remarksOn } from '../requirements/list.ts';
import { escalate, givenUp } from '../stuck/escalation.ts';
import { loopIn, movedOn } from '../stuck/loops.ts';
import { digest, type ToolCall } from '../stuck/steps.ts';
import { outOfMinutes, outOfTime } from '../task/budget.ts';
import { halt, isRunning, record, type Task } from '../task/record.ts';
import { addSteps, historiesAfter, type NumberedStep } from '../task/step-log.ts';
import { agentKey, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';
import { observeEnding } from './ending.ts';

/** Some runs repeat one error for a long while and still succeed, so each alarm is followed by room to recover. */
const STEPS_BETWEEN_ALARMS = 10;

function end(task: Task, status: 'blocked' | 'exhausted', cause: Cause): Reply {
  halt(task, status, cause);
  return { agent: ended(task), user: namedStatusLine(task), halt: true };
}

/** The owner's alarms share the task's escalation with stuck iterations. Each subagent has its own. */
function judgeStep(task: Task, agent: string | undefined, history: NumberedStep[]): Reply | undefined {
  const { context } = task;
  const key = agentKey(agent);
  const alarmed = context.alarms[key];
  const step = history.at(-1)?.n ?? 0;
  if (alarmed && movedOn(history)) {
    delete context.alarms[key];
    if (!agent) context.escalation = null;
    return undefined;
  }
  const loop = alarmed && step < alarmed.step + STEPS_BETWEEN_ALARMS ? undefined : loopIn(history);
  if (!loop) return undefined;
  const { sign } = loop;
  const event = { type: 'loop', sign, subagent: agent !== undefined } as const;
  if (loop.doubtful) {
    if (context.nudged[key]) return undefined;
    context.nudged[key] = step;
    record(task, event);
    return { agent: sameAfterEdits(sign), user: eventText(task, event) };
  }
  const escalation = escalate((agent ? alarmed?.escalation : context.escalation) ?? null, sign);
  if (!escalation) return undefined;
  context.alarms[key] = { step, escalation };
  if (!agent) context.escalation = escalation;
  if (givenUp(escalation)) return end(task, 'blocked', { type: 'stuck', sign });
  record(task, event);
  return { agent: changeApproach(task, escalation), user: eventText(task, event) };
}

export async function watchCalls(repo: Repo, task: Task, agent: string | undefined, calls: ToolCall[]): Promise<Reply> {
  if (!isRunning(task)) return {};
  const steps = calls.map(digest);
  const histories = historiesAfter(repo, task, agent, steps);
  addSteps(repo, task, agent, steps);
  const reply = await updateTask(repo, task.id, (current): Reply => {
    if (!isRunning(current)) return {};
    if (outOfTime(current)) return end(current, 'exhausted', outOfMinutes(current));
    const replies = histories.map((history) => isRunning(current) && judgeStep(current, agent, history));
    const latest = replies.findLast(Boolean) || {};
    // The agent ran `verify`, whose output the host folds away.
    const baseline = current.context.baselineDue && current.events.findLast(({ type }) => type === 'baseline');
    current.context.baselineDue = false;
    return baseline ? { ...latest, user: joined('\n', eventText(current, baseline), latest.user) } : latest;
  });
  if (!reply.halt) return reply;
  const last = await observeEnding(repo, task.id).catch(() => task);
  return { ...reply, user: joined('\n', reply.user, remarksOn(last)) };
}
