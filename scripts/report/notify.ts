// The `notify` setting: tells the user's command, once, that a task has ended or needs them.
import type { Cause } from '../../schemas/events.ts';
import { isRunning, type Task } from '../task/record.ts';
import { findTask, onEventStored, updateTask } from '../task/store.ts';
import { childEnvironment, runContained, throughShell } from '../workspace/child.ts';
import { logEvent } from '../workspace/event-log.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { joined, oneLine, printable } from '../workspace/text.ts';
import { logTaskEvent } from './events.ts';
import { reasonText } from './permissions.ts';
import type { Subject } from './subject.ts';

/** Well within what the hosts allow any hook that can halt a task. */
const LIMIT_SECONDS = 10;

/** The user did these, or is there to see them. */
const NO_NEWS = ['interrupted', 'run-interrupted', 'session-ended', 'conversation', 'agent-paused', 'unowned'];

function isNews(cause: Cause | null): boolean {
  if (!cause || NO_NEWS.includes(cause.type)) return false;
  return !('by' in cause && cause.by === 'user');
}

/** When the task came to the halt that the user has yet to be told of, if there is one. */
export function untoldHalt(task: Task): string | undefined {
  const { status, cause, job, rules, owner, events, notified } = task;
  const mayNotify = rules.settings.notify && rules.mayRunChecks;
  // A job tells of itself. A supervisor may yet go on from a handoff, or find a better cause, and tells when it is done.
  const isAnothersToTell = job || (owner.supervisor && owner.supervisor.pid !== process.pid);
  if (!mayNotify || isAnothersToTell) return;
  if (isRunning(task) || !isNews(cause)) return;
  const at = events.findLast(({ type }) => type === status)?.at;
  return at === notified ? undefined : at;
}

type Notice = Record<'id' | 'status' | 'reason' | 'text', string>;

async function noticeOf(subject: Subject): Promise<Notice> {
  const { id, status } = subject.task;
  const reason = reasonText(subject.task) ?? '';
  const text = await import('./short.ts')
    .then(({ shortReport }) => shortReport(subject))
    .catch(() => `Task ${id} is ${status}: ${reason}`);
  return { id, status, reason, text };
}

async function send(command: string, cwd: string, { reason, text, ...rest }: Notice, limitSeconds: number) {
  let output = '';
  const { code, timedOut } = await runContained(throughShell(command), {
    cwd,
    env: childEnvironment(),
    input: `${JSON.stringify({ ...rest, reason: printable(reason), text: printable(text) })}\n`,
    timeoutMs: limitSeconds * 1000,
    onOutput(chunk) {
      output = (output + chunk).slice(-2000);
    },
  });
  if (timedOut) throw new Problem(`it was stopped after ${limitSeconds} seconds`);
  if (code !== 0) throw new Problem(joined(': ', `exit code ${code}`, oneLine(redacted(output).slice(-300), 300)));
}

function unsent(repo: Repo, id: string, error: unknown): string {
  const text = `The notify command failed: ${explain(error)}`;
  logEvent(repo, { type: 'warning', taskId: id, text });
  return text;
}

/** Resolves to a warning if the command failed. The halt is marked first, so that of several processes only one tells of it. */
export async function notify(repo: Repo, id: string, limitSeconds = LIMIT_SECONDS): Promise<string | undefined> {
  try {
    const stored = findTask(repo, id);
    if (!stored || !untoldHalt(stored)) return;
    const task = await updateTask(repo, id, (current) => {
      const at = untoldHalt(current);
      return at && Object.assign(current, { notified: at });
    });
    if (!task) return;
    await send(task.rules.settings.notify ?? '', task.root, await noticeOf({ task }), limitSeconds);
  } catch (error) {
    return unsent(repo, id, error);
  }
}

/** For a job's runner, as it ends. Resolves to a warning if the command failed. */
export async function notifyOf(repo: Repo, subject: Subject): Promise<string | undefined> {
  const { id, rules, cause } = subject.task;
  if (!rules.settings.notify || !isNews(cause)) return undefined;
  const sending = send(rules.settings.notify, repo.root, await noticeOf(subject), LIMIT_SECONDS);
  return sending.then(
    () => undefined,
    (error) => unsent(repo, id, error),
  );
}

/**
 * Logs the events that this process stores. They are stored under a lock, so notices wait for the function that is
 * returned, which is the last thing for a process to call. It resolves to what went wrong.
 */
export function followEvents(): () => Promise<string> {
  const touched = new Map<string, Repo>();
  onEventStored((repo, task, event) => {
    logTaskEvent(repo, task, event);
    if (task.rules.settings.notify) touched.set(task.id, repo);
  });
  return async () => joined('\n', ...(await Promise.all([...touched].map(([id, repo]) => notify(repo, id)))));
}
