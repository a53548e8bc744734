import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readOptions } from '../../scripts/cli/options.ts';
import { resume } from '../../scripts/gate/resume.ts';
import { loopOutcome } from '../../scripts/improve/outcome.ts';
import { reportDocument } from '../../scripts/report/document.ts';
import { reportFacts } from '../../scripts/report/facts.ts';
import { taskJson } from '../../scripts/report/status.ts';
import { documentText } from '../../scripts/report/text.ts';
import { G, planned, prd } from '../jobs/project.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject, scratch } from '../rig/repo.ts';
import { aResult, aTask, START } from '../rig/task.ts';

test("a plan's report says what was proven, what wasn't, what it cost and what to do next", () => {
  const stories = ['Cart total', 'Discounts', 'Tax rounding', 'Refunds', 'Refund emails'].map((title, n) => ({
    id: `US-${n + 1}`,
    title,
    acceptanceCriteria: [`${title} works`],
    dependsOn: n === 4 ? ['US-4'] : [],
  }));
  const agent = `if [ $OUROBOROS_ROLE = reviewer ]; then
  if [ $OUROBOROS_ITEM = US-2 ] && mkdir ${G}/once; then echo 'C1: not met - negative totals'; else echo 'C1: met - ran it'; fi
  echo VERDICT: approved; exit
fi
echo 1 >>$OUROBOROS_ITEM.txt
[ $OUROBOROS_ITEM != US-4 ] || { echo 'BLOCKED: Which account pays the fee?'; exit; }`;
  const suite =
    "const test = require('node:test'); test('exports CSV', () => { throw 1; }); for (const name of require('fs').readdirSync('.')) if (name.endsWith('.txt')) test(name, () => {});";
  const repo = planned(prd(...stories), agent, {
    config: { requireReview: true, checks: { test: 'node suite.js' } },
    files: { 'suite.js': suite },
  });
  assert.match(repo.run().stdout, /Needs you.*The whole report: ouroboros report shop\n$/s);
  const { stdout } = repo.cli(['report']);
  for (const part of [
    /^Plan shop: blocked\. 3 of 5 items done: 3 shown by review alone\. .*cost unknown, since sh reports none\./,
    /Needs you\n.*Refunds: blocked\. "Which account pays the fee\?" Its work is on ouroboros\/shop-us-4\.\n.*waits for US-4\.\n +ouroboros run --resume shop --note/,
    /Done, on ouroboros\/shop\n {2}US-1 {2}Cart total {4}\w{7} {2}reviewed\n {2}US-2 {2}Discounts {5}\w{7} {2}reviewed\n/,
    /Checks: node suite\.js has no new failure \(4 tests, 3 new\), only 1 failure older than this work \(".*exports CSV"\)\.\nNot verified: /,
  ])
    assert.match(stdout, part);
});

test("a task's report and log keep the block and the reviewers' whole words", async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start('Fix add --id t --check "node add.test.js"');
  await session.stop('BLOCKED: Which sign?');
  assert.match(repo.cli(['report']).stdout, /Needs you\n.*"Which sign\?".*\n.*resume t/);
  await session.command('resume', 't');
  repo.write('add.js', FIXED);
  await session.review(`${'Far too long. '.repeat(20)}\nOverflow is unhandled.\nVERDICT: rejected\nREVIEW_COMPLETE`);
  await session.review();
  await session.stop(`add() now sums its arguments, as callers expect.\n${DONE}`);
  repo.write('later.js', '1');
  const report = repo.cli(['report']).stdout;
  assert.match(
    report,
    /Checks \(outdated\): .*\nNot verified: The files have changed since they were judged, in later\.js\./,
  );
  repo.git('clean', '-f', 'later.js');
  assert.match(
    report,
    /^Task t: complete.*a chat reports none.*rejected, and then overruled.*Overflow is unhandled.*Looks right/s,
  );
  assert.match(repo.cli(['log']).stdout, /Overflow is unhandled/);
  const draft = repo.read(repo.json(['branch', 'workflow', 't', '--draft']).path);
  assert.match(draft, /## Summary\s+Fix add.*now sums its arguments.*overruled it.*review approved/is);
  assert.doesNotMatch(draft, /Which sign|Overflow is unhandled/);
  repo.git('switch', 'main');
  for (const command of [['branch', 'pr-draft'], ['stopping-point']])
    assert.match(repo.cli(command).stderr, /git switch arm\//);
});

test('an unfinished task says why it stands as it does, and what it lacks', () => {
  for (const [status, cause, expected] of [
    ['active', null, /Not done yet\n +Still missing: test has not been run/],
    ['waiting', { type: 'out-of-iterations', limit: 2 }, /Not done yet\n +It is waiting\. It reached/],
    ['handoff', { type: 'out-of-iterations', limit: 1 }, /It was handed off\. It reached the limit of 1 iteration\./],
  ])
    assert.match(documentText(reportDocument({ task: aTask({ status, cause }), items: [], costless: [] })), expected);
});

test("a secret in a check's command is not in the JSON of its task", () => {
  const command = `deploy ghp_${'Zq7x'.repeat(9)}`;
  const task = aTask({ rules: { checks: [{ kind: 'test', command }], notVerified: [{ command, why: 'no' }] } });
  assert.doesNotMatch(JSON.stringify(taskJson(task)), /Zq7x/);
});

test('a complete report tells what was left: open findings, no test among the checks, no change', () => {
  const root = scratch();
  mkdirSync(join(root, '.ouroboros'));
  const state = {
    version: 1,
    stop_reason: 'the limit was reached',
    findings: { issues: ['a leak', '[RESOLVED] a typo'] },
  };
  writeFileSync(join(root, '.ouroboros/state.json'), JSON.stringify(state));
  const task = aTask({
    status: 'complete',
    rules: { checks: [{ kind: 'lint', command: 'lint' }] },
    evidence: { completedTree: START },
  });
  assert.match(
    documentText(reportDocument({ task, items: [], costless: [], loop: loopOutcome(root) })),
    /stopped since the limit was reached\..*Needs you\n +Found, but left open: a leak\n\n.*No check runs tests.*nothing to ship\.$/s,
  );
});

test('only a task that gave up is advised to replace a check that failed at its start', () => {
  const evidence = { results: [aResult('failed')], baselines: { test: { headline: 'no', unread: true } } };
  const advised = (status) => {
    const task = aTask({ status });
    Object.assign(task.evidence, evidence);
    return /can replace it/.test(documentText(reportDocument({ task, items: [], costless: [] })));
  };
  assert.deepEqual(['exhausted', 'blocked', 'paused', 'handoff'].filter(advised), ['exhausted', 'blocked']);
});

test('a cost names those whom it leaves out, whoever has the task now', async () => {
  const [inChat, headless] = [{ session: 's' }, { session: null, launcher: 'claude' }];
  for (const [first, then, who] of [
    [inChat, headless, 'a chat'],
    [headless, inChat, 'a chat'],
    [{ session: null, launcher: 'codex' }, headless, 'codex'],
  ]) {
    const task = aTask({ status: 'paused', owner: first, budget: { window: { costUsd: 1 } } });
    resume(task, readOptions({}), then, false);
    const { headline } = reportDocument(await reportFacts({ task }));
    assert.ok(headline.includes(`$1.00, not counting ${who},`), headline);
  }
});

test("a report's first lines name the items that changed nothing, and the weakened tests that were approved", () => {
  const agent = `if [ $OUROBOROS_ROLE = reviewer ]; then echo VERDICT: approved; exit; fi
[ $OUROBOROS_ITEM = A ] || rm -f a.test.js`;
  const files = { 'a.test.js': "test('a', () => {\n  expect(a()).toBe(1);\n});\n" };
  const stories = ['A', 'B'].map((id) => ({ id, title: `Story ${id}`, acceptanceCriteria: [] }));
  const repo = planned(prd(...stories), agent, { config: { requireReview: true }, files });
  repo.run();
  const [opening] = repo.cli(['report']).stdout.split('\n\n');
  assert.match(opening, /2 of 2 items done: 1 shown by review alone, 1 changed nothing\./);
  assert.match(
    opening,
    /\nItems that changed nothing: A\.\n1 change that may weaken tests was approved, in a\.test\.js \(item B\)\.$/,
  );
  assert.deepEqual(
    repo.json(['status', 'shop']).items.map(({ proof }) => proof),
    ['reviewed', 'reviewed'],
  );
});

test('a question comes with its options, and an item out of tries with what still fails', () => {
  const agent = `if [ $OUROBOROS_ITEM = A ]; then echo 'A: refuse. B: warn.'; echo 'BLOCKED: A or B?'; exit; fi; echo $$ >broken`;
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), agent, {
    config: { checks: { test: 'test ! -e broken || { echo "FAIL the plum"; exit 1; }' } },
  });
  const { stdout } = repo.run('--max-iterations', '1', '--max-spawns', '1');
  assert.match(
    stdout,
    /Needs you\n.*"A or B\?".*\n {5}A: refuse\. B: warn\.\n.*Story B.*Still missing: .*\n +FAIL the plum/,
  );
});

test("a reviewer's task shows its review", () => {
  const account = { subject: null, assumptions: [], text: 'add.js:1 drops a carry\nVERDICT: rejected' };
  const task = aTask({ role: 'reviewer', status: 'complete', evidence: { account, completedTree: START } });
  assert.match(documentText(reportDocument({ task, costless: [] })), /\nReview\n.*\n +add\.js:1 drops a carry\n/);
});
