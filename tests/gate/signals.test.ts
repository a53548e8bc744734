import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readSignals } from '../../scripts/gate/signals.ts';
import { SIGNALS } from '../../scripts/task/roles.ts';

const said = (form: string, signal = SIGNALS.developer as string) => readSignals(form.replaceAll('@', signal));

test('a signal alone on a line counts, however it is decorated', () => {
  const forms = [
    ...['@', 'Done.\r\n\r\n@\r\n', '**@**', '__@__.', '`@`', '```@```', '## ✅ @', '@ 🎉', '✔️ *@!*', '  @  '],
    ...['<promise>@</promise>', '<promise>\n@\n</promise>', '```js\ncode\n```\n@', '````\n```\n````\n@'],
    ...['- ```sh\n  ls\n  ```\n@', 'A 5" screen works.\n@', 'I will say @ now.\n@', '\uFEFF@'],
  ];
  for (const [role, signal] of Object.entries(SIGNALS)) {
    for (const form of forms) assert.deepEqual(said(form, signal), { signals: [role], mentioned: [] }, form);
  }
  assert.deepEqual(readSignals('IMPLEMENTATION\\_COMPLETE').signals, ['developer']);
});

test('a quoted, negated or listed signal is only mentioned', () => {
  const forms = [
    ...['I will say @ later', 'NOT @', '@?', '@: no', '~~@~~', '❌ @', '- [ ] @', '* @', '1. @', '@_NOT', '> @'],
    ...['"@"', "'@'", '“@”', '「@」', 'It says "print\n@\nwhen done".', '"""\n\n@\n\n"""', '    @', 'Code:\n\n\t@'],
    ...['```\n@\n```', '~~~\n@', '~~~\n```\n@\n```\n~~~', '````\n```\n@\n```\n````', '```md\n```js\nx\n```\n@\n```'],
    '```\n    ```\n@\n```',
  ];
  for (const form of forms) assert.deepEqual(said(form), { signals: [], mentioned: ['developer'] }, form);
});

test('a declared block or limit keeps its reason as written', () => {
  const reason = '`npm ci` needs *my_token*';
  const forms = ['@: #', '**@:** #', '**@**: #', '**@: #**', '`@:` #', '## 🚫 @: #', '@:\n\n#', '**@:**\r\n#'];
  for (const form of [...forms, '<promise>@: #</promise>']) {
    const message = form.replace(/#(?![# ])/, reason);
    assert.equal(said(message, 'BLOCKED').blocked, reason, form);
    assert.equal(said(message, 'ITERATION_LIMIT_REACHED').limitReached, reason, form);
  }
  assert.equal(readSignals('BLOCKED:').blocked, '');
  assert.equal(readSignals('BLOCKED: [need the key]').blocked, '[need the key]');
});

test('an echoed or incidental BLOCKED ends nothing', () => {
  const forms = [
    ...['@: <reason>', '@: [reason]', "@: [what's left]", '`@: reason`', '`@: no key` is what I would say', 'UN@: x'],
    ...['Not @: x', 'Blocked: x', '> @: x', '"@: x"', '```\n@: x\n```', '* @: ticket 4', '~~@: x~~', '@'],
  ];
  for (const form of forms) assert.equal(said(form, 'BLOCKED').blocked, undefined, form);
});

test('only an unqualified approval approves, and a rejection wins', () => {
  const verdicts = {
    approved: ['VERDICT: approved', '**Verdict:** ✅ Approved.', '## VERDICT: `APPROVED`', '- verdict: approved'],
    rejected: ['VERDICT: rejected', '❌ **Verdict: Rejected** - no tests', 'VERDICT: rejected\nVERDICT: approved'],
    undefined: [
      ...['VERDICT: approved if fixed', 'VERDICT: not approved', 'VERDICT: approved|rejected', '> VERDICT: approved'],
      ...['VERDICT: rejected or approved', '```\nVERDICT: approved', '- [ ] VERDICT: approved', 'VERDICT: approved?'],
    ],
  };
  for (const [verdict, forms] of Object.entries(verdicts)) {
    for (const form of forms) assert.equal(String(readSignals(form).verdict), verdict, form);
  }
});

test('nothing inside a long fence counts, and a signal after it does', () => {
  const line = fc.constantFrom('```', '~~~', '```js', '"', '', 'BLOCKED: x', 'VERDICT: approved', SIGNALS.tester);
  const property = fc.property(fc.array(line), (lines) => {
    const { signals, blocked, verdict } = said(['`````', ...lines, '`````', '@'].join('\n'));
    assert.deepEqual([signals, blocked, verdict], [['developer'], undefined, undefined]);
  });
  fc.assert(property, { seed: 1 });
});

test('a signal is found after megabytes of punctuation', () => {
  for (const unit of ['*', ' ', '“', '"\n', '> ', 'BLOCKED']) {
    assert.deepEqual(said(`${unit.repeat(500_000)}x\n\n@`).signals, ['developer']);
  }
});
