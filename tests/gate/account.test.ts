import assert from 'node:assert/strict';
import { test } from 'node:test';
import { accountAfter, notesIn } from '../../scripts/gate/account.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

test('only lines in the own voice of the agent are assumptions', () => {
  const cases = {
    'ASSUMED: cents': ['cents'],
    '- **ASSUMED:** cents\r\n**ASSUMED**: euros\r\n`ASSUMED: net`': ['cents', 'euros', 'net'],
    'ASSUMED:\n- cents\n- euros\nDone.\n- a file': ['cents', 'euros'],
    '```\nASSUMED: a\n```\n> ASSUMED: b\n\n    ASSUMED: c\nI wrote ASSUMED: d\nAssumed: e': [],
    'ASSUMED: none\nASSUMED: <what>\n`ASSUMED: x` is the form': [],
    'ASSUMED: \u001b[31mred': ['red'],
  };
  for (const [message, wanted] of Object.entries(cases))
    assert.deepEqual(accountAfter(null, message, true)?.assumptions ?? [], wanted, message);
  assert.deepEqual(notesIn('NOTE: slow\nNote: prose\n> NOTE: quoted\nVERDICT: approved'), ['slow']);
});

test('an account drops our signals, is bounded, and loses nothing to a later message', () => {
  const early = accountAfter(null, 'Working.\nASSUMED: cents', false);
  const claim = accountAfter(
    early,
    `Adds refunds.\nSUBJECT: Add refunds\nASSUMED: euros\n**IMPLEMENTATION_COMPLETE**`,
    true,
  );
  assert.deepEqual(claim, { subject: 'Add refunds', assumptions: ['cents', 'euros'], text: 'Adds refunds.' });
  assert.deepEqual(accountAfter(claim, 'BLOCKED: why', true), claim);
  const huge = Array.from({ length: 500 }, (_, n) => `ASSUMED: ${n} ${'x '.repeat(400)}\n${'y '.repeat(400)}`);
  assert.ok(JSON.stringify(accountAfter(null, huge.join('\n'), true)).length < 15_000);
});

test("a follow-up in a chat runs the completed task's checks unasked, but no command that is new", async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start('Fix add --check "node add.test.js" --no-review');
  repo.write('add.js', FIXED);
  await session.stop(`ASSUMED: numbers\n${DONE}`);
  assert.deepEqual(repo.json(['status', 'fix-add']).assumptions, ['numbers']);
  const rules = (id) => JSON.parse(repo.read(`.git/ouroboros/tasks/${id}/task.json`)).rules;

  repo.write('add.js', `${FIXED}// Sums.\n`);
  await session.stop(DONE);
  const { checks, mayRunChecks } = rules('adopted-work');
  assert.deepEqual([checks, mayRunChecks], [rules('fix-add').checks, true]);
  await session.review();
  await session.stop(DONE);
  assert.equal(repo.json(['status', 'adopted-work']).status, 'complete');

  repo.write('.ouroboros/config.json', '{"checks":{"lint":"touch ran"}}');
  repo.write('add.js', `${FIXED}// Adds.\n`);
  await session.stop(DONE);
  assert.equal(rules('adopted-work-2').mayRunChecks, false);
});
