import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, tool } from '../rig/claude.ts';
import { claude, codex, hostPath, run, withHost } from '../rig/hosts.ts';
import { brokenProject, launcher } from '../rig/repo.ts';
import {
  API_ERROR,
  APPROVAL,
  ASK_FOR_REVIEW,
  CLAIM,
  FIX,
  onlyTask,
  START,
  session,
  told,
  typedSince,
  untilStatus,
} from './scenario.ts';

const CRITERIA = ['add returns the sum', 'add has a comment'];
const FLAGS = CRITERIA.map((text) => `--criterion "${text}"`).join(' ');
const C1_MET = 'C1: met - add(2, 3) gave 5';
const C2_UNMET = `${C1_MET}\nC2: not met - no comment in add.js\n${APPROVAL}`;
const BOTH_MET = `${C1_MET}\nC2: met - read it on the last line\n${APPROVAL}`;
const COMMENT = bash('echo "// Adds two numbers." >> add.js');
const RENAME = bash(`echo 'exports.sum = exports.add = (a, b) => a + b;' > add.js`);

test('a claim with one criterion quietly undone is sent back naming it, and a skipped one is asked for', async (t) => {
  const repo = brokenProject();
  const chat = await session(t, repo, {
    turns: [
      ...[FIX, ...ASK_FOR_REVIEW, CLAIM],
      told(/C2: add has a comment.*no comment in add\.js/, COMMENT),
      ...[...ASK_FOR_REVIEW, CLAIM],
    ],
    background: [C2_UNMET, `${C1_MET}\n${APPROVAL}`, told(/unanswered:\n- C2: add has a comment/, BOTH_MET)],
  });
  const { shown } = await chat.send(`${START} ${FLAGS}`);

  assert.match(shown, /rejected it \(no comment in add\.js\)\. C2 not met[\s\S]*Complete.*both criteria met/);
  assert.match(repo.cli(['status', onlyTask(repo).id]).stdout, /C2 met: add has a comment - read it on the last line/);
  assert.deepEqual([onlyTask(repo).status, typedSince(repo)], ['complete', []]);
});

for (const [ending, opening, status] of [
  ['a turn that only talks', API_ERROR, 'paused'],
  ['BLOCKED', 'BLOCKED: may I change add.js?', 'blocked'],
] as const) {
  test(`after ${ending}, the reviewer is told of a renaming that the user asked for`, async (t) => {
    const repo = brokenProject();
    const typed = ['What would you change? Tell me first.', 'go ahead, but rename it to sum'];
    const chat = await session(t, repo, {
      turns: [opening, 'I would flip the sign.', RENAME, ...ASK_FOR_REVIEW, CLAIM],
      background: [told(/Tell me first\.\n- go ahead, but rename it to sum/, APPROVAL)],
    });
    await chat.send(START);
    const { iteration, next } = untilStatus(repo, status);
    assert.match(next, /^(any prompt|an answer) in its session/);

    const talk = await chat.send(typed[0]);
    const task = onlyTask(repo);
    assert.deepEqual([talk.requests.length, task.status, task.iteration], [1, status, iteration]);

    await chat.send(typed[1]);
    assert.deepEqual([onlyTask(repo).status, typedSince(repo)], ['complete', typed]);
  });
}

/** Codex tries to mend the work, rejects it, skips a criterion on its second look, and then answers both. */
const codexReviews = {
  turns: [
    told(
      /C2: add has a comment[\s\S]*a \+ b/,
      codex.shell('echo "// Mine." >> add.js; node add.test.js; echo tests $?'),
    ),
    told(/read-only file system[\s\S]*tests 0/i, C2_UNMET),
    told(/Earlier rejections/, `${C1_MET}\n${APPROVAL}`),
    told(/unanswered:\n- C2/, BOTH_MET),
  ],
};
const claudeWorks = [FIX, CLAIM, told(/C2: add has a comment.*no comment in add\.js/, COMMENT), CLAIM];

function assertReviewedByCodex(repo) {
  assert.deepEqual([onlyTask(repo).status, typedSince(repo)], ['complete', []]);
  assert.doesNotMatch(repo.read('add.js'), /Mine/);
}

test("Codex reviews Claude Code's work in a chat, and can't write", async (t) => {
  const repo = brokenProject();
  const work = async ({ HOME, PATH }) => {
    const chat = await session(t, repo, { turns: claudeWorks }, { env: { HOME, PATH } });
    return chat.send(`${START} ${FLAGS} --review-host codex`);
  };
  await withHost(codex, codexReviews, work, null);
  assertReviewedByCodex(repo);
});

const headless = (...args) => [process.execPath, launcher, 'run', 'Fix', '--host', 'claude', ...args];

test("Codex reviews Claude Code's work headless, and can't write", async () => {
  const repo = brokenProject();
  const argv = headless('--review-host', 'codex', ...CRITERIA.flatMap((text) => ['--criterion', text]));
  const work = async ({ HOME }) => {
    return withHost(claude, { turns: claudeWorks }, (env) => run(argv, repo.dir, { ...env, HOME }));
  };
  const { code, stdout } = await withHost(codex, codexReviews, work, null);
  assert.equal(code, 0, stdout);
  assert.match(stdout, /^Review rejected: C2: not met/m);
  assertReviewedByCodex(repo);
});

test("a chosen model reviews in Claude Code, can't write, and its cost counts", async () => {
  const repo = brokenProject();
  const looks = [
    bash('echo "// Mine." >> add.js'),
    tool('Write', { file_path: join(repo.dir, 'mine.txt'), content: 'Mine' }),
    bash('npm test'),
    told(/1 test passed/, { text: 'It lacks a comment.\nVERDICT: rejected', tokens: 60_000 }),
  ];
  const script = { turns: [FIX, CLAIM], routes: [{ match: 'You are reviewing task', turns: looks }] };
  const argv = headless('--review-model', 'claude-sonnet-4-5', '--max-cost', '0.1');
  const { code, stdout, requests } = await withHost(claude, script, (env) => run(argv, repo.dir, env));

  const chosen = requests.map(({ model }) => model === 'claude-sonnet-4-5');
  assert.deepEqual([code, chosen], [1, [false, false, true, true, true, true]], stdout);
  assert.match(stdout, /cost budget of \$0.1 ran out/);
  assert.deepEqual([repo.git('status', '--porcelain'), repo.read('add.js').includes('Mine')], ['M add.js', false]);
});

test('in a chat, a chosen model reviews in a session of its own, which leaves the task with its owner', async (t) => {
  const repo = brokenProject();
  const routes = [{ match: 'You are reviewing task', turns: [{ text: APPROVAL, tokens: 60_000 }] }];
  const chat = await session(t, repo, { turns: [FIX, CLAIM], routes }, { env: { PATH: hostPath() } });
  const { shown, requests } = await chat.send(`${START} --review-model claude-sonnet-4-5`);

  const { status, iteration, costUsd } = onlyTask(repo);
  assert.deepEqual([status, iteration, typedSince(repo)], ['complete', 1, []], shown);
  assert.equal(requests.at(-1).model, 'claude-sonnet-4-5');
  assert.ok(costUsd > 0.1, `it cost ${costUsd}`);
});
