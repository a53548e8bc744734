// What the release stored must open whole and go on, as seen through the command line and the hooks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE } from '../rig/chat.ts';
import { releasedPart } from './compare.ts';
import { SUITE } from './project.ts';
import { RELEASES, thaw } from './snapshot.ts';

const FINDING = /a\.test\.js:2 new mark: test\.skip on "b"/;

function opened(release, name) {
  const { repo, shown } = thaw(release, name);
  // The state is read first, since a look at the jobs brings its view of them up to date.
  for (const [command, released] of Object.entries(shown).reverse())
    assert.deepEqual(releasedPart(repo.json(command.split(' ')), released), released);
  const session = chat(repo);
  const eventLog = repo.read('.git/ouroboros/events.jsonl');
  /** Its log and the event log must also still begin as they did. */
  const isComplete = () => {
    const { status, events } = repo.json(['log', 'work']);
    const old = shown['log work'].events;
    assert.deepEqual([status, releasedPart(events.slice(0, old.length), old)], ['complete', old]);
    assert.ok(repo.read('.git/ouroboros/events.jsonl').startsWith(eventLog));
  };
  const finish = async (by = session) => {
    repo.write('answer', 'good, with a source\n');
    // Its id may be that of a stored reviewer, which is then shown what is new and asked again.
    const reviewer = await by.subagent();
    if ((await reviewer.stop(APPROVED)).agent) await reviewer.stop(APPROVED);
    await by.stop(DONE);
    isComplete();
  };
  return { repo, session, isComplete, finish };
}

function inEachRelease(name, check) {
  for (const release of RELEASES) test(`${release}: ${name}`, () => check(release));
}

inEachRelease('an active task still holds its session, with its note and its rejection', async (release) => {
  const { repo, session, finish } = opened(release, 'active');
  assert.match(repo.json(['handoff']).brief, /Keep it short/);
  assert.match((await session.stop(DONE)).agent, /needs a source/);
  await finish();
});

inEachRelease('an approval still counts for its tree', async (release) => {
  const { session, isComplete } = opened(release, 'approved');
  assert.match((await session.stop(DONE)).user, FINDING);
  isComplete();
});

inEachRelease('a waiting task takes the verdict of the reviewer that it was waiting for', async (release) => {
  const { session, isComplete } = opened(release, 'waiting');
  const reviewer = { agent_id: 'session-1-1', agent_type: 'ouroboros-loops:reviewer' };
  await session.fire('SubagentStop', { ...reviewer, last_assistant_message: APPROVED });
  await session.stop(DONE);
  isComplete();
});

inEachRelease('a paused task is still held by its weakened test, and keeps review off', async (release) => {
  const { repo, session, isComplete } = opened(release, 'paused');
  await session.command('resume');
  assert.match((await session.stop(DONE)).agent, FINDING);
  repo.write('a.test.js', SUITE);
  await session.stop(DONE);
  isComplete();
});

inEachRelease('a handoff reaches the next context', async (release) => {
  const { repo, finish } = opened(release, 'handoff');
  const next = chat(repo, 'session-2');
  assert.match((await next.command('resume', 'work')).agent, /The check is understood\. Next: write the answer/);
  await finish(next);
  assert.equal(next.task().spawn, 2);
});

inEachRelease('a blocked task resumes with its checks', async (release) => {
  const { session, finish } = opened(release, 'blocked');
  await session.command('resume', 'work');
  assert.match((await session.stop(DONE)).agent, /the answer is bad/);
  await finish();
});

inEachRelease('a task that ran out of money keeps its cost limit, and can be resumed', async (release) => {
  const { repo, session, finish } = opened(release, 'exhausted');
  assert.match(repo.cli(['run', '--resume', 'work']).stderr, /--max-cost/);
  await session.command('resume', 'work');
  await finish();
});

inEachRelease(
  'an agent that cancelled its task gains nothing by starting over, and the user can resume it',
  async (release) => {
    const { repo, session, isComplete } = opened(release, 'cancelled');
    session.shell(['start', 'Again', '--no-review']);
    assert.match((await session.stop(DONE)).agent, FINDING);
    repo.cli(['cancel', 'again']);
    await session.command('resume', 'work --allow-test-changes');
    await session.stop(DONE);
    isComplete();
  },
);

inEachRelease('an improvement loop goes on from its step', async (release) => {
  const { repo, session, finish } = opened(release, 'improving');
  assert.match((await session.stop(DONE)).agent, /Polish it\./);
  assert.equal(repo.json(['handoff', '--completed', 'polish']).stop_reason, 'nothing is left to do');
  await finish();
});

inEachRelease('a complete task stays complete, and ships with its branch, title and evidence', (release) => {
  const { repo, isComplete } = opened(release, 'complete');
  assert.equal(repo.cli(['resume', 'work']).code, 1);
  const { branch, path } = repo.json(['branch', 'workflow', 'work', '--draft']);
  assert.equal(branch, 'good-answer');
  for (const part of [/A good answer/, /Asked for by support/, /approved/, /test\.skip/])
    assert.match(repo.read(path), part);
  isComplete();
});

inEachRelease('checks that were run with no task still count for their tree', (release) => {
  const { repo } = thaw(release, 'verified');
  const score = () => repo.json(['stopping-point', 'TICKET-1']).confidence;
  const proven = score();
  repo.write('answer', 'bad!\n');
  assert.ok(proven > score());
});

inEachRelease('a branch plan in any status can be taken to its merge', (release) => {
  const { repo } = opened(release, 'branches');
  const plans = () => repo.json(['branch', 'list']).branch_plans;
  const succeeds = (...args) => {
    const { code, stdout, stderr } = repo.cli(['branch', ...args]);
    assert.equal(code, 0, stdout + stderr);
  };
  assert.match(repo.cli(['branch', 'step']).stdout, /READY\] done[\s\S]*FAILED\] died/);
  repo.git('-C', '../worktrees/conflict', 'merge', '-X', 'ours', '-m', 'Mend', 'main');
  for (const slug of ['failed', 'died', 'pending']) succeeds('run', slug);
  for (const { slug } of plans()) succeeds('merge', slug);
  for (const { status, task } of plans()) assert.deepEqual([status, repo.read(`${task}.txt`)], ['merged', 'done\n']);
});
