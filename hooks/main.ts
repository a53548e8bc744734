// The hook entry: payload in, host-neutral event, reply out. It never fails, since a failed hook lets a stop through
// without a word.

import { writeSync } from 'node:fs';
import { logIfUneventful } from '../scripts/gate/uneventful.ts';
import type { HostEvent } from '../scripts/hosts/event.ts';
import { type Answer, UnknownShape } from '../scripts/hosts/event.ts';
import { DEFAULT_HOST, hostNamed } from '../scripts/hosts/index.ts';
import { sessionTask } from '../scripts/task/store.ts';
import { logEvent } from '../scripts/workspace/event-log.ts';
import { isObject } from '../scripts/workspace/objects.ts';
import { explain } from '../scripts/workspace/problem.ts';
import { enclosingRepos } from '../scripts/workspace/repo.ts';
import { joined, oneLine, printable } from '../scripts/workspace/text.ts';

function warning(error: unknown, host: string, { cwd }: Record<string, unknown>): Answer {
  const cause =
    error instanceof UnknownShape ? `the hook payload was ignored: ${oneLine(error.message)}` : explain(error);
  const [repo] = enclosingRepos(typeof cwd === 'string' ? cwd : process.cwd());
  if (repo) logEvent(repo, { type: 'warning', host, text: cause });
  return { user: `ouroboros-loops: ${cause}\nNothing was verified, and no task was completed.` };
}

/** The hook for notes sees the same calls as the one that watches, and must not log them again. */
function isDealtWith(event: HostEvent): boolean {
  if (event.type !== 'tool-calls' || event.planning || process.env.OUROBOROS_HOOK === 'notes') return false;
  const [repo] = event.dirs.flatMap(enclosingRepos);
  const task = repo && sessionTask(repo, event.session);
  return Boolean(task && logIfUneventful(repo, task, event.agent, event.calls));
}

export async function main(host = DEFAULT_HOST.name, input: unknown = {}): Promise<void> {
  let sendNotices: (() => Promise<string | undefined>) | undefined;
  const { adapter } = hostNamed(host) ?? DEFAULT_HOST;
  const payload = isObject(input) ? input : {};
  let answer: Answer;
  try {
    const asksFirst = payload.hook_event_name === 'PreToolUse';
    const event = asksFirst ? undefined : adapter.toEvent(payload);
    if (event && isDealtWith(event)) return;
    sendNotices = (await import('../scripts/report/notify.ts')).followEvents();
    if (asksFirst) answer = await (await import('./refusal.ts')).refusal(payload);
    else answer = event ? await (await import('./session.ts')).handle(event) : {};
  } catch (error) {
    answer = warning(error, host, payload);
  }
  const unsent = await sendNotices?.();
  if (unsent) answer = { ...answer, user: joined('\n', answer.user, unsent) };
  if (!Object.values(answer).some(Boolean)) return;
  const user = answer.user && printable(answer.user);
  const lines = [adapter.toOutput({ ...answer, user }, payload)].flat();
  const output = Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n'));
  // Setting up process.stdout takes milliseconds, and an empty pipe takes this much at once.
  if (output.length <= 4096) writeSync(1, output);
  else await new Promise((written) => process.stdout.write(output, written));
}
