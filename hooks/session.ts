// What each host-neutral event means for the session's task.
import { adopt } from '../scripts/tasks/adopt.ts';
import { briefing } from '../scripts/tasks/agent-text.ts';
import { pause } from '../scripts/tasks/control.ts';
import { judgeStop } from '../scripts/tasks/judge.ts';
import { lastToolCallAt } from '../scripts/tasks/step-log.ts';
import { subagentStarted, subagentStopped } from '../scripts/tasks/subagents.ts';
import { isRunning, moveTo, type Owner, record, type Task } from '../scripts/tasks/task.ts';
import { sessionTask, updateTask } from '../scripts/tasks/task-store.ts';
import { standing } from '../scripts/tasks/user-text.ts';
import { watchCalls } from '../scripts/tasks/watch.ts';
import { identify } from '../scripts/workspace/liveness.ts';
import { explain } from '../scripts/workspace/problem.ts';
import { enclosingRepos, type Repo, requireRepo } from '../scripts/workspace/repo.ts';
import { oneLine } from '../scripts/workspace/text.ts';
import { COMMANDS } from './commands.ts';
import type { Answer, HostEvent } from './event.ts';

const ownerOf = ({ session, host, pid }: HostEvent): Owner => ({ session, host, process: identify(pid) });

function prompted(repo: Repo, task: Task, event: HostEvent & { type: 'prompt' }): Answer {
  const resumes = event.fromUser && task.resumesOnPrompt;
  if (!resumes && !isRunning(task)) return {};
  Object.assign(task, ownerOf(event));
  // A turn can end with no event, as on an API error in Codex. The time since its last sign of life was not work.
  const idleMs =
    task.status === 'active' ? Date.now() - Math.max(Date.parse(task.updatedAt), lastToolCallAt(repo, task.id)) : 0;
  const spentBefore = task.clock.spentMs;
  moveTo(task, 'active');
  if (event.fromUser && idleMs > 0) task.clock.spentMs = Math.max(spentBefore, task.clock.spentMs - idleMs);
  if (resumes) record(task, 'resumed', "Resumed by the user's prompt");
  const agent = task.briefDue ? `Goal: ${task.goal}\n${briefing(task)}` : undefined;
  task.briefDue = false;
  return { agent, user: resumes ? `Task ${task.id} resumed. To end it: /ouroboros-loops:cancel` : undefined };
}

async function withTask(repo: Repo, task: Task, event: HostEvent): Promise<Answer> {
  const paused = (reason: string, untilPrompt: boolean) =>
    updateTask(repo, task.id, (current) => {
      if (!isRunning(current)) return {};
      pause(current, reason, untilPrompt);
      return { user: `Task ${task.id}. ${standing(current)}` };
    });
  const root = () => enclosingRepos(event.dirs[0] ?? '').find(({ commonDir }) => commonDir === repo.commonDir)?.root;

  if (event.type === 'session-end') return paused('its session ended', false);
  if (event.type === 'interrupt') return paused('the user interrupted it', true);
  if (event.type === 'api-error') return paused(`the model's API failed (${oneLine(event.error, 80)})`, true);
  if (event.planning) return {};
  switch (event.type) {
    case 'prompt':
      return updateTask(repo, task.id, (current) => prompted(repo, current, event));
    case 'tool-calls':
      return watchCalls(repo, task, event.agent, event.calls);
    case 'subagent-start':
      return isRunning(task) ? subagentStarted(repo, task, { ...event, root: root() }) : {};
    case 'subagent-stop':
      return subagentStopped(repo, task, { ...event, root: root() }, event.message);
    case 'stop':
      return judgeStop(repo, task, event).catch(async (error) => {
        // The stop goes through, so the task must not read as running.
        await paused(`the gate failed: ${oneLine(explain(error), 400)}`, true).catch(() => {});
        throw error;
      });
    default:
      return {};
  }
}

async function command(event: HostEvent & { type: 'command' }, repos: Repo[]): Promise<Answer> {
  if (!Object.hasOwn(COMMANDS, event.name)) return {};
  try {
    const holding = repos.length > 1 && repos.find((repo) => sessionTask(repo, event.session));
    const repo = holding || (repos[0] ?? requireRepo(event.dirs[0] ?? '.'));
    return (await COMMANDS[event.name]?.({ ...event, repo, owner: ownerOf(event) })) ?? {};
  } catch (error) {
    return { final: true, user: explain(error) };
  }
}

export async function handle(event: HostEvent): Promise<Answer> {
  const repos = [...new Map(event.dirs.flatMap(enclosingRepos).map((repo) => [repo.root, repo])).values()];
  if (event.type === 'command') return command(event, repos);
  for (const repo of repos) {
    const task = sessionTask(repo, event.session);
    if (task) return withTask(repo, task, event);
  }
  const [repo] = repos;
  if (repo && event.type === 'stop' && !event.planning) return adopt(repo, ownerOf(event), event, event.sessionBegan());
  return {};
}
