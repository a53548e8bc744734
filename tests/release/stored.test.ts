// What the release stored must open whole and go on, as seen through the command line and the hooks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE } from '../rig/chat.ts';
import { SUITE } from './project.ts';
import { thaw } from './snapshot.ts';

const FINDING = /a\.test\.js:2 new mark: test\.skip on "b"/;

/** Today's value, less the fields that were added since the release. */
function releasedPart(today, released) {
  if (!today || !released || typeof released !== 'object') return today;
  if (Array.isArray(today)) return today.map((item, n) => releasedPart(item, released[n]));
  // A running task's clock goes on.
  const ticks = (key) => key === 'minutes' && released.status === 'active' && today.minutes >= released.minutes;
  // A complete task now points to its report, where the release had only the log.
  const reworded = (key) =>
    key === 'next' && today.next === released.next?.replace(/^ouroboros log /, 'ouroboros report ');
  const part = (key) => (ticks(key) || reworded(key) ? released[key] : releasedPart(today[key], released[key]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, part(key)]));
}

function opened(name) {
  const { repo, shown } = thaw(name);
  for (const [command, released] of Object.entries(shown))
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

test('an active task still holds its session, with its note and its rejection', async () => {
  const { repo, session, finish } = opened('active');
  assert.match(repo.json(['handoff']).brief, /Keep it short/);
  assert.match((await session.stop(DONE)).agent, /needs a source/);
  await finish();
});

test('an approval still counts for its tree', async () => {
  const { session, isComplete } = opened('approved');
  assert.match((await session.stop(DONE)).user, FINDING);
  isComplete();
});

test('a waiting task takes the verdict of the reviewer that it was waiting for', async () => {
  const { session, isComplete } = opened('waiting');
  const reviewer = { agent_id: 'session-1-1', agent_type: 'ouroboros-loops:reviewer' };
  await session.fire('SubagentStop', { ...reviewer, last_assistant_message: APPROVED });
  await session.stop(DONE);
  isComplete();
});

test('a paused task is still held by its weakened test, and keeps review off', async () => {
  const { repo, session, isComplete } = opened('paused');
  await session.command('resume');
  assert.match((await session.stop(DONE)).agent, FINDING);
  repo.write('a.test.js', SUITE);
  await session.stop(DONE);
  isComplete();
});

test('a handoff reaches the next context', async () => {
  const { repo, finish } = opened('handoff');
  const next = chat(repo, 'session-2');
  assert.match((await next.command('resume', 'work')).agent, /The check is understood\. Next: write the answer\./);
  await finish(next);
  assert.equal(next.task().spawn, 2);
});

test('a blocked task resumes with its checks', async () => {
  const { session, finish } = opened('blocked');
  await session.command('resume', 'work');
  assert.match((await session.stop(DONE)).agent, /the answer is bad/);
  await finish();
});

test('a task that ran out of money keeps its cost limit, and can be resumed', async () => {
  const { repo, session, finish } = opened('exhausted');
  assert.match(repo.cli(['run', '--resume', 'work']).stderr, /--max-cost/);
  await session.command('resume', 'work');
  await finish();
});

test('an agent that cancelled its task gains nothing by starting over, and the user can resume it', async () => {
  const { repo, session, isComplete } = opened('cancelled');
  session.shell(['start', 'Again', '--no-review']);
  assert.match((await session.stop(DONE)).agent, FINDING);
  repo.cli(['cancel', 'again']);
  await session.command('resume', 'work --allow-test-changes');
  await session.stop(DONE);
  isComplete();
});

test('an improvement loop goes on from its step', async () => {
  const { repo, session, finish } = opened('improving');
  assert.match((await session.stop(DONE)).agent, /Polish it\./);
  assert.equal(repo.json(['handoff', '--completed', 'polish']).stop_reason, 'nothing is left to do');
  await finish();
});

test('a complete task stays complete, and ships with its branch, title and evidence', () => {
  const { repo, isComplete } = opened('complete');
  assert.equal(repo.cli(['resume', 'work']).code, 1);
  const { branch, path } = repo.json(['branch', 'workflow', 'work', '--draft']);
  assert.equal(branch, 'good-answer');
  for (const part of [/A good answer/, /Asked for by support/, /approved/, /test\.skip/])
    assert.match(repo.read(path), part);
  isComplete();
});

test('checks that were run with no task still count for their tree', () => {
  const { repo } = thaw('verified');
  const score = () => repo.json(['stopping-point', 'TICKET-1']).confidence;
  const proven = score();
  repo.write('answer', 'bad!\n');
  assert.ok(proven > score());
});

test('a branch plan in any status can be taken to its merge', () => {
  const { repo } = opened('branches');
  const plans = () => repo.json(['branch', 'list']).branch_plans;
  const succeeds = (...args) => {
    const { code, stdout, stderr } = repo.cli(['branch', ...args]);
    assert.equal(code, 0, stdout + stderr);
  };
  assert.match(repo.cli(['branch', 'step']).stdout, /READY\] done[\s\S]*FAILED\] died/);
  repo.git('-C', '../worktrees/conflict', 'merge', '-X', 'ours', '-m', 'Mend', 'main');
  for (const slug of ['failed', 'died', 'pending']) succeeds('run', slug);
  for (const { slug } of plans()) succeeds('merge', slug);
  for (const { slug, status } of plans())
    assert.deepEqual([status, repo.read(`branch-${slug}.txt`)], ['merged', 'done\n']);
});
