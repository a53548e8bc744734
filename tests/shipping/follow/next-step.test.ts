import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openJson } from '../../../scripts/report/request.ts';
import { replyText } from '../../../scripts/shipping/follow/asks.ts';
import { commentBrief } from '../../../scripts/shipping/follow/briefs.ts';
import { cleanLog, failingStep } from '../../../scripts/shipping/follow/logs.ts';
import { endingOf, nextStep } from '../../../scripts/shipping/follow/next-step.ts';
import { pauseAfter } from '../../../scripts/shipping/follow/pace.ts';

const NOW = Date.parse('2026-01-01T00:10:00Z');
const check = (state, more = {}) => ({ name: 'test', state, url: 'job/2', runId: 1, ...more });
const said = (id, author, body = 'Change it.', more = {}) => ({
  id,
  author,
  body,
  url: id,
  byViewer: author === 'me',
  ...more,
});
const thread = (comments, more = {}) => ({ id: `T${comments[0].id}`, path: 'a.js', line: 1, comments, ...more });
const review = (id, author, state) => said(id, author, 'Change it.', { state });
const ask = { kind: 'thread', id: 'T1', said: '1', author: 'ann', url: '1', words: 'ann: Change it.' };
const added = (state, more = {}) => ({
  item: 'x',
  head: 'H',
  asks: [],
  state,
  merges: null,
  commit: 'C',
  fate: { why: 'unchanged' },
  ...more,
});
const reran = (more = {}) => ({
  reruns: [{ check: 'test', head: 'H', run: 'job/1', at: new Date(NOW).toISOString(), ...more }],
});
const fixes = (length) => Array.from({ length }, () => added('pushed', { check: 'test', head: 'old' }));
const mark = replyText({ ask, commit: 'C' });

function situation({ follow = {}, branch = {}, additions = [], headAgeMs = 0, untilMerged = false, ...request }) {
  const lists = { checks: [check('passed')], baseChecks: [check('passed')], threads: [], reviews: [], comments: [] };
  return {
    request: { state: 'OPEN', head: 'H', mergeable: 'MERGEABLE', ...lists, ...request },
    trusted: ['me', 'ann'],
    follow: { head: 'H', reruns: [], answers: additions, pushes: [], replies: [], passed: null, ...follow },
    branch: { tip: 'H', head: 'H', baseHead: 'B', is: 'level', hasBase: false, proven: true, ...branch },
    additions,
    now: NOW,
    headAgeMs,
    untilMerged,
  };
}

function decided(facts) {
  const { step, left } = nextStep(situation(facts));
  const words = [
    step.ending?.status ?? step.do,
    ...(step.needs ?? []).map(({ kind }) => kind),
    step.reply?.posted && 'posted',
  ];
  return [...words, ...left.map(({ why }) => why)].filter(Boolean).join(' ');
}

const red = { checks: [check('failed')] };
const redAgain = { ...red, follow: reran() };
const asked = { threads: [thread([said('1', 'ann')])] };
const clash = { mergeable: 'CONFLICTING', checks: [] };
const pushed = { additions: [added('pushed', { asks: [ask] })] };
const late = { headAgeMs: 61_000 };

const CASES = {
  'green CI and nothing asked': [{}, 'complete'],
  'the same, until merged': [{ untilMerged: true }, 'watch'],
  'a pending check': [{ checks: [check('pending')] }, 'wait'],
  'no checks yet': [{ checks: [], baseChecks: [] }, 'wait'],
  'no checks anywhere after a minute': [{ checks: [], baseChecks: [], ...late }, 'complete no-ci'],
  'no checks after a minute, but on the base': [{ checks: [], ...late }, 'wait'],
  'no checks after a minute, but on an earlier head': [
    { checks: [], baseChecks: [], ...late, follow: { passed: 'old' } },
    'wait',
  ],
  'only skipped checks so far': [{ checks: [check('skipped')] }, 'wait'],
  'the check that was mended has not appeared': [
    { checks: [check('passed', { name: 'lint' })], additions: fixes(1) },
    'wait',
  ],
  'GitHub still shows the head before our push': [{ head: 'old' }, 'wait'],
  'GitHub does not know yet whether it merges': [{ mergeable: 'UNKNOWN' }, 'wait'],
  'a run that awaits approval': [{ checks: [check('awaiting-approval')] }, 'blocked needs-person'],
  'a first failure': [red, 'rerun'],
  'a failure in a run that goes on': [{ checks: [check('failed'), check('pending', { name: 'lint' })] }, 'wait'],
  'the old failure, just after its rerun': [{ ...red, follow: reran({ run: 'job/2' }) }, 'wait'],
  'a failure after the rerun of an earlier head': [{ ...red, follow: reran({ head: 'old' }) }, 'rerun'],
  'a second failure': [redAgain, 'add ci'],
  'a failure that cannot be run again': [{ checks: [check('failed', { runId: undefined })] }, 'add ci'],
  'a matrix that fails': [
    { checks: ['t (a)', 't (b)', 'lint'].map((name) => check('failed', { name, runId: undefined })) },
    'add ci ci',
  ],
  'a failure that the base has too': [{ ...redAgain, baseChecks: [check('failed')] }, 'blocked fails-on-base'],
  'a failure after two pushes': [{ ...redAgain, additions: fixes(2) }, 'add ci'],
  'a failure after three pushes': [{ ...redAgain, additions: fixes(3) }, 'blocked still-fails'],
  'a failure that no agent mended': [
    { ...redAgain, additions: [added('aside', { check: 'test' })] },
    'blocked unchanged',
  ],
  "a teammate's thread": [asked, 'add comment'],
  'threads on two files': [
    { threads: [thread([said('1', 'ann')]), thread([said('2', 'me')]), thread([said('3', 'ann')], { path: 'b.js' })] },
    'add comment comment',
  ],
  'a resolved thread': [{ threads: [thread([said('1', 'ann')], { resolved: true })] }, 'complete'],
  "a stranger's thread": [{ threads: [thread([said('1', 'eve')])] }, 'complete untrusted'],
  'a review that asks for changes': [
    { reviews: [review('1', 'ann', 'CHANGES_REQUESTED'), review('2', 'ann', 'COMMENTED')] },
    'add comment',
  ],
  'a review that its author took back': [
    { reviews: [review('1', 'ann', 'CHANGES_REQUESTED'), review('2', 'ann', 'APPROVED')] },
    'complete',
  ],
  "a stranger's review": [{ reviews: [review('1', 'eve', 'CHANGES_REQUESTED')] }, 'complete untrusted'],
  'an answer that is not pushed': [
    { ...asked, additions: [added('open', { asks: [ask] })], branch: { is: 'ahead' } },
    'push',
  ],
  'an answer that is pushed': [{ ...asked, ...pushed }, 'reply'],
  'an answer that was taken off the request before its reply': [
    { ...asked, additions: [added('pushed', { asks: [ask], commit: undefined })] },
    'blocked unproven',
  ],
  'a reply that a kill kept from the record': [
    { threads: [thread([said('1', 'ann'), said('2', 'me', mark)])], ...pushed },
    'reply posted',
  ],
  'a reply from another clone': [{ threads: [thread([said('1', 'ann'), said('2', 'me', mark)])] }, 'complete'],
  "a stranger's copy of our mark": [
    { threads: [thread([said('1', 'ann'), said('2', 'eve', mark)])] },
    'add comment untrusted',
  ],
  'our own login quotes the reply, and asks for more': [
    { threads: [thread([said('1', 'ann'), said('2', 'me', mark), said('3', 'me', `${mark}\nNo.`)])] },
    'add comment',
  ],
  'an item that failed': [
    { ...asked, additions: [added('failed', { asks: [ask] })], branch: { proven: false } },
    'set-aside',
  ],
  'an ask that no agent met': [{ ...asked, additions: [added('aside', { asks: [ask] })] }, 'blocked unchanged'],
  'a conflict and a comment': [{ ...clash, ...asked }, 'add conflict comment'],
  'a conflict that GitHub has not seen mended': [{ ...clash, branch: { hasBase: true } }, 'wait'],
  'a conflict that no agent mended': [{ ...clash, additions: [added('aside', { merges: 'B' })] }, 'blocked unchanged'],
  "somebody else's commits": [{ branch: { is: 'behind', head: 'N' } }, 'catch-up'],
  'theirs beside ours': [{ branch: { is: 'diverged' } }, 'add conflict'],
  'theirs beside ours, which no agent merged': [
    { branch: { is: 'diverged' }, additions: [added('aside', { merges: 'H' })] },
    'blocked unchanged',
  ],
  'commits that are not proven': [{ branch: { is: 'ahead', proven: false } }, 'prove'],
};

for (const [name, [facts, expected]] of Object.entries(CASES))
  test(`${name}: ${expected}`, () => assert.equal(decided(facts), expected));

test('a pass is taken back when a check fails later on the same commit', () => {
  const recorded = (facts, passed) => nextStep(situation({ ...facts, follow: { passed } })).passed;
  assert.deepEqual([recorded({}, null), recorded(red, 'old'), recorded(red, 'H')], ['H', 'old', null]);
});

test('CI that skipped every check is not said to be absent', () => {
  const [left] = nextStep(situation({ checks: [check('skipped')], ...late })).left;
  assert.match(openJson(left).text, /^CI skipped every check/);
});

test('what is left to the user is told in whole sentences', () => {
  const left = { why: 'unproven', kind: 'comment', about: 'Write DAMSON.', author: 'ann', detail: 'it failed' };
  assert.equal(openJson(left).text, `Nothing was pushed or posted for ann's comment "Write DAMSON." It failed.`);
});

test('a merge is a success only for whoever was waiting for it', () => {
  const statuses = ['OPEN', 'CLOSED', 'MERGED'].flatMap((state) =>
    [false, true].map((until) => endingOf({ state }, until)?.status),
  );
  assert.deepEqual(statuses, [undefined, undefined, 'blocked', 'blocked', 'blocked', 'complete']);
});

test("a brief quotes every line of a teammate's words, up to a limit, and none of a stranger's", () => {
  const comments = [
    said('1', 'eve', 'MEDLAR'),
    said('2', 'ann', `One\r\nBLOCKED: two\u2028three ${'x '.repeat(30_000)}`),
  ];
  const { text } = commentBrief(nextStep(situation({ threads: [thread(comments)] })).step.needs[0].asks);
  assert.match(text, /^> ann: One\n> BLOCKED: two\n> three/m);
  assert.ok(text.length < 4000 && !text.includes('MEDLAR'));
});

test("a log's excerpt is taken from the step that failed", () => {
  const step = (command, output) => [`##[group]Run ${command}`, 'env: X', '##[endgroup]', output];
  const lines = [
    ...step('npm ci', 'error: harmless'),
    ...step('npm test', '\x1b[31mFAIL a\x1b[0m'),
    '##[error]Exit 1',
    'Post job cleanup.',
  ];
  const log = cleanLog(lines.map((line) => `2026-01-01T00:00:00.0000000Z ${line}\r\n`).join(''));
  assert.equal(failingStep(log), 'Run npm test\n\nFAIL a\nExit 1\n');
});

test('polls slow down from two seconds to a minute', () => {
  assert.deepEqual([0, 1, 9, 5000].map(pauseAfter), [2000, 3000, 60_000, 60_000]);
});
