import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { bash, type ClaudeOptions, type ClaudeScript, startClaude, subagent } from '../rig/claude.ts';
import type { Repo } from '../rig/repo.ts';

export const START = '/iterating-to-completion Make add return the sum';
export const CLAIM = 'The work is done.\nIMPLEMENTATION_COMPLETE';
export const FIX = bash(`echo 'exports.add = (a, b) => a + b;' > add.js`);
export const ASK_FOR_REVIEW = [subagent('reviewer', 'Review the change.'), 'I am waiting for the review.'];
export const APPROVAL = 'The change meets the goal.\nVERDICT: approved\nREVIEW_COMPLETE';
export const API_ERROR = { error: { status: 500, message: 'The scripted model is down.' } };

/** A Claude Code session that ends with the test. */
export async function session(t: TestContext, repo: Repo, script: ClaudeScript, options?: ClaudeOptions) {
  const claude = await startClaude(repo.dir, script, options);
  t.after(claude.close);
  return claude;
}

export function onlyTask(repo: Repo) {
  const { tasks } = repo.json(['status']);
  assert.equal(tasks.length, 1, `expected one task, found ${JSON.stringify(tasks)}`);
  return tasks[0];
}

/** A turn that first asserts what the model was just told. A failed assertion fails the `send` that led to it. */
export function told(pattern: RegExp, reply) {
  return (request: { last: string }) => {
    assert.match(request.last, pattern);
    return typeof reply === 'function' ? reply(request) : reply;
  };
}

/** A turn that first asserts the task's status, as another terminal would see it. */
export function whileStatus<T>(repo: Repo, status: string, reply: T) {
  return () => {
    assert.equal(onlyTask(repo).status, status);
    return reply;
  };
}

/** What the task holds as typed by the user since its start. */
export const typedSince = (repo: Repo) =>
  JSON.parse(repo.read(`.git/ouroboros/tasks/${onlyTask(repo).id}/task.json`)).prompts;

/** Claude Code goes idle without waiting for its StopFailure hook, and reports no event when that hook ends. */
export function untilStatus(repo: Repo, status: string) {
  for (let looks = 0; looks < 300; looks++) {
    const task = onlyTask(repo);
    if (task.status === status) return task;
  }
  assert.fail(`the task was never ${status}`);
}
