// What each host-neutral event means for the session's task.

import type { Cause } from '../schemas/events.ts';
import { answered, reopened, typed } from '../scripts/gate/conversation.ts';
import type { Answer, HostEvent } from '../scripts/hosts/event.ts';
import { takeNotices } from '../scripts/jobs/notices.ts';
import { briefForAgent } from '../scripts/report/brief.ts';
import { namedStatusLine } from '../scripts/report/status-line.ts';
import { withSuggestion } from '../scripts/shipping/suggest.ts';
import { pause } from '../scripts/task/lifecycle.ts';
import { isRunning, type Task } from '../scripts/task/record.ts';
import { gateLaunchesReviewer } from '../scripts/task/rules.ts';
import { blockedTask, sessionTask, untilTaskCancelled, updateTask } from '../scripts/task/store.ts';
import { explain } from '../scripts/workspace/problem.ts';
import { enclosingRepos, type Repo, requireRepo } from '../scripts/workspace/repo.ts';
import { joined, oneLine } from '../scripts/workspace/text.ts';
import { headlessAtHandoff } from './headless.ts';
import { announceWaiting, claimForWorker, isWorker, ownerOf, prompted } from './ownership.ts';
import { afterToolCalls } from './tool-calls.ts';

// Each event loads only its own part of the gate.
const subagents = () => import('../scripts/gate/subagents.ts');

async function beforeReview(repo: Repo, task: Task): Promise<void> {
  if (task.job) await (await import('../scripts/jobs/undoing.ts')).noteUndoing(repo, task.id);
}

async function launchedReview(repo: Repo, task: Task): Promise<void> {
  await beforeReview(repo, task);
  await (await import('../scripts/workers/hook-review.ts')).reviewFromHook(repo, task.id);
}

async function withTask(repo: Repo, task: Task, event: HostEvent): Promise<Answer> {
  const paused = (cause: Cause) =>
    updateTask(repo, task.id, (current) => {
      if (!isRunning(current)) return {};
      current.context.firstTurnDue = false;
      pause(current, cause);
      return { user: namedStatusLine(current) };
    });
  const root = () => enclosingRepos(event.dirs[0] ?? '').find(({ commonDir }) => commonDir === repo.commonDir)?.root;

  // What the end of a worker means is for its supervisor to say.
  if (isWorker(task) && ['session-end', 'interrupt', 'api-error'].includes(event.type)) return {};
  if (event.type === 'session-end') return paused({ type: 'session-ended' });
  if (event.type === 'interrupt') return paused({ type: 'interrupted' });
  if (event.type === 'api-error') return paused({ type: 'api-error', detail: oneLine(event.error, 80) });
  // What is typed in plan mode still says what the user wants.
  if (event.planning && event.type === 'prompt' && event.fromUser) await typed(repo, task, event.text);
  if (event.planning) return {};
  switch (event.type) {
    case 'prompt':
      if (event.fromUser && !isWorker(task)) await typed(repo, task, event.text);
      return prompted(repo, task.id, event);
    case 'session-start':
      return event.compacted ? { agent: await briefForAgent(repo, task) } : announceWaiting(repo, event);
    case 'tool-calls':
      return afterToolCalls(repo, task, event);
    case 'subagent-start':
      if (event.role === 'reviewer') await beforeReview(repo, task);
      return isRunning(task) ? (await subagents()).subagentStarted(repo, task, { ...event, root: root() }) : {};
    case 'subagent-stop':
      return (await subagents()).subagentStopped(repo, task, { ...event, root: root() }, event.message);
    case 'stop':
      try {
        const { judgeStop } = await import('../scripts/gate/judge.ts');
        const review = gateLaunchesReviewer(task) ? () => launchedReview(repo, task) : undefined;
        const judged = await untilTaskCancelled(repo, task.id, (signal) =>
          judgeStop(repo, task, { ...event, signal, checkout: root(), review }),
        );
        const reply = isRunning(task) ? await withSuggestion(repo, task, judged) : judged;
        return task.budget.goesHeadless && isRunning(task) ? await headlessAtHandoff(repo, task.id, reply) : reply;
      } catch (error) {
        // The stop goes through, so the task must not read as running.
        await paused({ type: 'gate-failed', detail: oneLine(explain(error), 400) }).catch(() => {});
        throw error;
      }
    default:
      return {};
  }
}

/** The session is free, so only the user's answer, a review and the signal are of interest. */
async function withBlockedTask(repo: Repo, task: Task, event: HostEvent): Promise<Answer | undefined> {
  if (event.type === 'prompt' && event.fromUser) return answered(repo, task, event.text);
  if (event.planning || !task.context.answered) return undefined;
  if (event.type === 'subagent-start' && event.role === 'reviewer')
    return (await subagents()).subagentStarted(repo, task, event);
  if (event.type === 'subagent-stop' && event.role === 'reviewer')
    return (await subagents()).subagentStopped(repo, task, event, event.message);
  const again = event.type === 'stop' && (await reopened(repo, task, ownerOf(event), event.message));
  return again ? withTask(repo, again, event) : undefined;
}

async function command(event: HostEvent & { type: 'command' }, repos: Repo[]): Promise<Answer> {
  const { COMMANDS } = await import('./commands.ts');
  if (!Object.hasOwn(COMMANDS, event.name)) return {};
  try {
    const holding = repos.length > 1 && repos.find((repo) => sessionTask(repo, event.session));
    const repo = holding || (repos[0] ?? requireRepo(event.dirs[0] ?? '.'));
    return (await COMMANDS[event.name]?.({ ...event, repo, owner: ownerOf(event) })) ?? {};
  } catch (error) {
    return { final: true, user: explain(error) };
  }
}

async function answer(event: HostEvent, repos: Repo[]): Promise<Answer> {
  if (event.type === 'command') return command(event, repos);
  for (const repo of repos) {
    const task = sessionTask(repo, event.session) ?? (await claimForWorker(repo, event));
    if (task) return withTask(repo, task, event);
    const blocked = blockedTask(repo, event.session);
    const reply = blocked && (await withBlockedTask(repo, blocked, event));
    if (reply) return reply;
  }
  const [repo] = repos;
  if (!repo || event.planning || process.env.OUROBOROS_TASK) return {};
  if (event.type === 'session-start' && !event.compacted) return announceWaiting(repo, event);
  if (event.type !== 'stop') return {};
  const { adopt } = await import('../scripts/gate/adopt.ts');
  const adopted = await adopt(repo, ownerOf(event), event, event.sessionBegan());
  return adopted.task ? withSuggestion(repo, adopted.task, adopted.reply) : adopted.reply;
}

/** The gate has judged by now, and no failure may take the place of its answer. */
async function newsIn(repo: Repo, session: string): Promise<string> {
  try {
    return (await takeNotices(repo, session)).join('\n');
  } catch (error) {
    return `The news of a branch job could not be read: ${explain(error)}`;
  }
}

export async function handle(event: HostEvent): Promise<Answer> {
  const repos = [...new Map(event.dirs.flatMap(enclosingRepos).map((repo) => [repo.root, repo])).values()];
  const given = await answer(event, repos);
  // News waits for a prompt, or for a stop that is refused anyway, so that it never holds an agent.
  if (event.type !== 'prompt' && !(event.type === 'stop' && given.agent)) return given;
  const news = joined('\n', ...(await Promise.all(repos.map((repo) => newsIn(repo, event.session)))));
  return news ? { agent: joined('\n\n', given.agent, news), user: joined('\n', given.user, news) } : given;
}
