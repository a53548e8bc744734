// A session with no task that claims to have finished code work is held to that claim.

import { fingerprint, fingerprintOf, withScratchSource } from '../evidence/tree/fingerprint.ts';
import { askGit } from '../git/client.ts';
import { commitOf } from '../git/refs.ts';
import type { Reply } from '../hosts/event.ts';
import { briefing } from '../report/agent-text.ts';
import { statusLine, termsLine } from '../report/status-line.ts';
import { typeOf } from '../task/events.ts';
import { isRunning, type Owner, observed, type Task } from '../task/record.ts';
import { NO_OPTIONS, rulesFor } from '../task/rules.ts';
import { listTasks, taskIds } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { clip, joined, printable } from '../workspace/text.ts';
import { followUp } from './follow-up.ts';
import { judgeStop, type Stop } from './judge.ts';
import { readSignals } from './signals.ts';
import { startTask } from './start.ts';

async function commitAt(root: string, time: number | undefined): Promise<string | null> {
  const reflog = time && (await askGit(root, ['reflog', '-n', '2000', '--date=unix', '--format=%H %gd', 'HEAD', '--']));
  const moves = [...(reflog || '').matchAll(/^(\w+) .*\{(\d+)\}$/gm)];
  return moves.find(([, , seconds]) => Number(seconds) * 1000 <= Number(time))?.[1] ?? commitOf(root);
}

function hasUnprovenChanges(repo: Repo, commit: string | null, tasks: Task[]): Promise<boolean> {
  const completed = tasks.filter(({ evidence }) => evidence.completedTree);
  return withScratchSource(
    repo,
    completed.find(({ root }) => root === repo.root)?.evidence.outputs ?? [],
    async (source) => {
      const tree = await fingerprint(source);
      return (
        tree !== (await fingerprintOf(source, commit)) &&
        !completed.some((task) => task.evidence.completedTree === tree)
      );
    },
  );
}

const LONGEST_PROMPT = 12_000;
const LONGEST_GOAL = 30_000;

/** What was asked since the session's last completion. When that is too much, the first prompt and the latest stay. */
function goalOf({ message, prompts }: Stop, last: Task | undefined): string {
  const since = Date.parse(last?.events.findLast((event) => typeOf(event) === 'complete')?.at ?? '');
  const [first, ...later] = (prompts?.() ?? [])
    .filter(({ at }) => !last || at > since)
    .map(({ text }) => printable(clip(text.trim(), LONGEST_PROMPT)).trim())
    .filter(Boolean);
  if (!first)
    return `Finish what the user asked for in this session. The user's words are not known, so this is only the agent's own account:\n\n${clip(message.trim(), 2000)}`;
  let room = LONGEST_GOAL - first.length;
  const kept: string[] = [];
  for (const text of later.reverse()) {
    const part = `The user then wrote:\n\n${text}`;
    room -= part.length + 2;
    kept.unshift(room < 0 ? '(Some messages here were too many to keep.)' : part);
    if (room < 0) break;
  }
  return [first, ...kept].join('\n\n');
}

export async function adopt(
  repo: Repo,
  owner: Owner,
  stop: Stop,
  began: number | undefined,
): Promise<{ task?: Task; reply: Reply }> {
  const nothing = { reply: {} };
  const said = readSignals(stop.message);
  const role = said.signals.find((one) => one === 'developer' || one === 'tester');
  if (!role || said.blocked !== undefined) return nothing;
  const { tasks } = listTasks(repo);
  const last = tasks.find((task) => task.owner.session === owner.session);
  if (last?.status === 'cancelled') return nothing;
  // Adopting here would hand a task that gave up a whole new budget.
  if (last && last.status !== 'complete')
    return { reply: { user: `That claim was not verified. ${statusLine(last)}` } };
  // The changes may well be those of another session's task, which must hold no session but its own.
  if (tasks.some((task) => task.root === repo.root && isRunning(observed(task)))) return nothing;

  const commit = await commitAt(repo.root, began);
  if (!(await hasUnprovenChanges(repo, commit, tasks))) return nothing;
  const today = await rulesFor(repo.root, await readWrittenSettings(repo.root), NO_OPTIONS, true);
  const { rules, mayRunChecks } =
    last?.root === repo.root ? followUp(last, today) : { rules: today, mayRunChecks: false };
  if (rules.checks.length === 0 && !rules.settings.requireReview) return nothing;
  const task = await startTask(repo, {
    id: slugOf('adopted work', (slug) => taskIds(repo).includes(slug)),
    goal: goalOf(stop, last),
    role,
    rules,
    mayRunChecks,
    owner,
    adoptedAt: { commit, time: began },
  });
  const { agent, user, askAgain } = await judgeStop(repo, task, stop);
  const reply = {
    askAgain,
    agent: agent && `${agent}\n\n${briefing(task)}`,
    user: joined('\n', `The agent claimed to be done, so the gate adopted this session. ${termsLine(task)}`, user),
  };
  return { task, reply };
}
