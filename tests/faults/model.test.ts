import { rounds } from './length.ts';
import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { handle } from '../../hooks/session.ts';
import { pause } from '../../scripts/task/lifecycle.ts';
import { readTask, updateTask } from '../../scripts/task/store.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { makeRepo } from '../rig/repo.ts';

const LIMIT = 6;
const CONTENTS = ['good', 'good too', 'bad'];
const ENDED = ['complete', 'blocked', 'exhausted', 'cancelled'];

/** One task in a real repository, beside a model that knows only what was approved. */
async function world() {
  const repo = makeRepo({ file: 'bad' });
  const store = requireRepo(repo.dir);
  const send = (event, session = 'owner') =>
    handle({ host: 'claude', session, dirs: [repo.dir], planning: false, ...event });
  const stop = (message, more = {}, session?) =>
    send({ type: 'stop', message, backgroundSubagents: 0, sessionBegan: () => undefined, ...more }, session);
  const task = () => readTask(store, 'work');
  const command = (name, args = 'work') => send({ type: 'command', name, args });
  await command('iterating-to-completion', `Work --check "grep -q good file" --max-iterations ${LIMIT}`);

  const model = { content: 'bad', approved: new Set(), refusals: 0, reviewers: 0, reviewing: undefined };
  const counted = async (reply) => {
    if ((await reply).agent) model.refusals++;
  };
  const beginReview = async () => {
    model.reviewing = { agent: `r${++model.reviewers}`, content: model.content };
    await send({ type: 'subagent-start', agent: model.reviewing.agent });
  };
  const endReview = async (verdict) => {
    if (!model.reviewing) return;
    const { agent, content } = model.reviewing;
    const started = `agent-${agent}` in task().evidence.subagents && !ENDED.includes(task().status);
    model.reviewing = undefined;
    await send({ type: 'subagent-stop', agent, message: `VERDICT: ${verdict}` });
    if (started && content === model.content) model.approved[verdict === 'approved' ? 'add' : 'delete'](content);
  };
  const edit = (content) => () => {
    model.content = content;
    repo.write('file', content);
  };
  const actions = {
    ...Object.fromEntries(CONTENTS.map((content) => [`write ${content}`, edit(content)])),
    commit: () => repo.commit(),
    claim: () => counted(stop('IMPLEMENTATION_COMPLETE')),
    stop: () => counted(stop('Hm.')),
    wait: () => counted(stop('IMPLEMENTATION_COMPLETE', { backgroundSubagents: 1 })),
    review: () => beginReview().then(() => endReview('approved')),
    beginReview,
    approve: () => endReview('approved'),
    reject: () => endReview('rejected'),
    interrupt: () => send({ type: 'interrupt' }),
    prompt: () => send({ type: 'prompt', fromUser: true }),
    pause: () => updateTask(store, 'work', (current) => pause(current, { type: 'pause-asked', by: 'user' })),
    cancel: () => command('cancel'),
    async resume() {
      await command('resume');
      model.refusals = 0;
    },
    async crash() {
      // The host dies in the middle of a claim, and takes the agent's notes with it.
      await stop('IMPLEMENTATION_COMPLETE', { signal: AbortSignal.abort() });
      rmSync(`${repo.dir}/.ouroboros`, { recursive: true, force: true });
      await send({ type: 'session-end' });
    },
    async stranger() {
      const before = JSON.stringify(task());
      const running = ['active', 'waiting'].includes(task().status);
      assert.equal((await stop(running ? 'IMPLEMENTATION_COMPLETE' : 'Hm.', {}, 'other')).agent, undefined);
      assert.equal(JSON.stringify(task()), before);
    },
  };
  return { actions, model, task };
}

const COMMON = ['write good', 'write good too', 'write bad', 'claim', 'claim', 'review', 'stop', 'prompt', 'resume'];
const RARE = [
  'commit',
  'wait',
  'beginReview',
  'approve',
  'reject',
  'interrupt',
  'pause',
  'cancel',
  'crash',
  'stranger',
];

test('no sequence of events completes without evidence, runs unbounded, holds a stranger or revives an ending', async () => {
  const endings = new Set();
  const action = fc.constantFrom(...COMMON, ...COMMON, ...RARE);
  const property = fc.asyncProperty(fc.array(action, { minLength: 20, maxLength: 40 }), async (names) => {
    const { actions, model, task } = await world();
    for (const name of names) {
      const before = task().status;
      await actions[name]();
      const { status } = task();
      endings.add(status);
      assert.ok(model.refusals <= LIMIT);
      if (ENDED.includes(before) && (name !== 'resume' || before === 'complete')) assert.equal(status, before);
      if (status !== 'complete') continue;
      assert.equal(name, 'claim');
      assert.match(model.content, /good/);
      assert.ok(model.approved.has(model.content));
      await actions.resume();
      assert.equal(task().status, 'complete');
      return;
    }
  });
  await fc.assert(property, { seed: 8, numRuns: rounds(14, 400) });
  assert.ok(endings.has('complete') && endings.has('cancelled'), [...endings].join());
});
