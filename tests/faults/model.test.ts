import { rounds } from './length.ts';
import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { handle } from '../../hooks/session.ts';
import { judgeStop } from '../../scripts/gate/judge.ts';
import { addCriteria } from '../../scripts/task/criteria.ts';
import { pause } from '../../scripts/task/lifecycle.ts';
import { readTask, updateTask } from '../../scripts/task/store.ts';
import { verifyTask } from '../../scripts/task/verify.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { makeRepo } from '../rig/repo.ts';

const LIMIT = 6;
const CONTENTS = ['good', 'good too', 'bad'];
const ENDED = ['complete', 'blocked', 'exhausted', 'cancelled'];

/** A quick stand-in for a test runner. One test always fails, and the other until the file is good. */
const MAKEFILE = 'test:\n\t@awk -f tests.awk file\n';
const TESTS = `{ print "not ok 1 - old"; good = /good/; print (good ? "ok" : "not ok") " 2 - goal"
print "# tests 2"; print "# pass " good; print "# fail " 2 - good; exit 1 }`;

/** One task in a real repository, beside a model that knows only what was approved, and by what. */
async function world() {
  const repo = makeRepo({ file: 'good at first', Makefile: MAKEFILE, 'tests.awk': TESTS });
  const store = requireRepo(repo.dir);
  const send = (event, session = 'owner') =>
    handle({ host: 'claude', session, dirs: [repo.dir], planning: false, ...event });
  const stop = (message, more = {}, session?) =>
    send({ type: 'stop', message, backgroundSubagents: 0, sessionBegan: () => undefined, ...more }, session);
  const task = () => readTask(store, 'work');
  const command = (name, args = 'work') => send({ type: 'command', name, args });
  await command('iterating-to-completion', `Work --criterion First --max-iterations ${LIMIT}`);
  await verifyTask(store, task());

  const model = {
    content: 'good at first',
    approved: new Map(),
    asked: 1,
    refusals: 0,
    reviewers: 0,
    reviewing: undefined,
  };
  const counted = async (reply) => {
    if ((await reply).agent) model.refusals++;
  };
  const beginReview = async () => {
    model.reviewing = { agent: `r${++model.reviewers}`, content: model.content, asked: model.asked };
    await send({ type: 'subagent-start', agent: model.reviewing.agent, role: 'reviewer' });
  };
  const endReview = async (verdict, { answer = 'met', excuse = true } = {}) => {
    if (!model.reviewing) return;
    const { agent, content, asked } = model.reviewing;
    const answers = task().rules.criteria.map(({ id }) => answer && `${id}: ${answer} - seen`);
    const lines = [...answers, excuse && 'OLD FAILURES: outside the goal', `VERDICT: ${verdict}`, 'REVIEW_COMPLETE'];
    model.reviewing = undefined;
    const { user = '' } = await send({
      type: 'subagent-stop',
      agent,
      role: 'reviewer',
      message: lines.filter(Boolean).join('\n'),
    });
    if (content !== model.content) return;
    if (verdict === 'rejected' || answer === 'not met') {
      if (user) model.approved.delete(content);
    } else if (answer && excuse) model.approved.set(content, asked);
  };
  const reviewed = (verdict, how?) => () => beginReview().then(() => endReview(verdict, how));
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
    review: reviewed('approved'),
    'review that skips the criteria': reviewed('approved', { answer: '' }),
    'review with a criterion not met': reviewed('approved', { answer: 'not met' }),
    'review that excuses nothing': reviewed('approved', { excuse: false }),
    require: () => updateTask(store, 'work', (current) => addCriteria(current, [`Point ${++model.asked}`], 'agent')),
    async wish() {
      model.asked += Number(!ENDED.includes(task().status));
      await send({ type: 'prompt', fromUser: true, text: 'Rename it too' });
    },
    beginReview,
    approve: () => endReview('approved'),
    reject: () => endReview('rejected'),
    interrupt: () => send({ type: 'interrupt' }),
    prompt: () => send({ type: 'prompt', fromUser: true, text: 'go on' }),
    pause: () => updateTask(store, 'work', (current) => pause(current, { type: 'pause-asked', by: 'user' })),
    cancel: () => command('cancel'),
    async resume() {
      await command('resume');
      model.refusals = 0;
    },
    async crash() {
      // The host dies in the middle of a claim, and takes the agent's notes with it.
      await judgeStop(store, task(), { message: 'IMPLEMENTATION_COMPLETE', signal: AbortSignal.abort() });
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

const COMMON = [
  'write good',
  'write good too',
  'write bad',
  'claim',
  'claim',
  'review',
  'review',
  'stop',
  'prompt',
  'resume',
];
const RARE = [
  'review that skips the criteria',
  'review with a criterion not met',
  'review that excuses nothing',
  'require',
  'wish',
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
  const action = fc.constantFrom(...COMMON, ...COMMON, ...COMMON, ...RARE);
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
      assert.equal(model.approved.get(model.content), model.asked);
      await actions.resume();
      assert.equal(task().status, 'complete');
      return;
    }
  });
  const examples = [
    [
      [
        'write good',
        'review that excuses nothing',
        'claim',
        'review',
        'require',
        'claim',
        'review',
        'crash',
        'resume',
        'claim',
      ],
    ],
  ];
  await fc.assert(property, { seed: 8, numRuns: rounds(6, 400), examples });
  assert.ok(endings.has('complete') && endings.has('cancelled'), [...endings].join());
});
