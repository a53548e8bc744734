import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loopIn } from '../../scripts/stuck/loops.ts';
import { digest } from '../../scripts/stuck/steps.ts';

const run = (input, output) => ({ tool: 'Bash', input, output });
const edit = (from, to, output = 'The file a.js has been updated successfully.') => ({
  tool: 'Edit',
  input: `a.js\n${from}\n${to}`,
  output,
});
const read = (input, output) => ({ tool: 'Read', input, output });
const times = (count, steps) => Array.from({ length: count }, (_, n) => steps(n)).flat();

function firstAlarm(calls) {
  const steps = calls.map(digest);
  return steps.map((_, i) => loopIn(steps.slice(0, i + 1))).find(Boolean)?.sign;
}

const LOOPS = [
  ['an exact repeat', times(4, () => run('npm test', 'Error: no')), /`npm test` was repeated 4 times.*Error: no/],
  [
    'a repeat but for times and addresses',
    times(4, (n) => run('go test', `panic at 0x7ffe00${n}0aa (${n}.2s)`)),
    /repeated/,
  ],
  [
    'near repeats of a failing command',
    times(5, (n) => run(`make -j${n}`, 'make: command not found')),
    /failed in the same way/,
  ],
  [
    'searches that all miss',
    times(9, (n) => ({ tool: 'Grep', input: `name${n}`, output: `No matches for name${n}` })),
    /same answer/,
  ],
  ['a short cycle', times(3, () => [read('a.js', 'a'), read('b.js', 'b'), run('node a', '3')]), /went round 3 times/],
  [
    'one failure after different edits',
    times(4, (n) => [edit(`v${n}`, `v${n + 1}`), run('sleep 1; npm test', `a.js:${n}:1 expected 5, FAIL`)]),
    /same result 4 times, across 3 edits/,
  ],
  [
    'edit and revert',
    times(2, (n) => [edit('a + b', 'a - b'), read('x', `${n}`), edit('a - b', 'a + b')]),
    /made or undone/,
  ],
  [
    'rejected edits',
    times(4, (n) => [read('a.js', `${n}`), edit(`x${n}`, 'y', `<tool_use_error>String not found: x${n}`)]),
    /rejected/,
  ],
];
for (const [name, calls, reason] of LOOPS)
  test(`${name} is a loop`, () => assert.match(firstAlarm(calls) ?? '', reason));

const HEALTHY = {
  'paging through a file': times(30, (n) => read(`data.csv ${n * 50}`, `${n * 50}\t0,0,0\n${n * 50 + 1}\t0,0,0`)),
  'paging with one command': times(30, (n) => run('scroll_down', `row ${n}`)),
  'polling with a sleep': times(30, () => run('sleep 30 && curl localhost:3000', 'curl: (7) Failed to connect')),
  'polling between sleeps': times(30, () => [run('sleep 5', ''), run('ls dist', 'No such file')]),
  'polling a job that says it is running': times(30, () => run('gh run view 7', 'status: in_progress')),
  "polling with the host's tool": times(30, () => ({ tool: 'TaskOutput', input: 'b1', output: '' })),
  'reruns with fewer failures': times(12, (n) => [
    edit(`a${n}`, `b${n}`),
    run('npm test', `${'long report\n'.repeat(99)}${20 - n} failed`),
  ]),
  'a suite that stays green': times(20, (n) =>
    [edit(`a${n}`, `b${n}`), run('npm test', '12 passed, 0 failed in 1.2s'), run('git status', 'M a.js')].slice(
      0,
      n % 4 ? 2 : 3,
    ),
  ),
  'a silent check after each edit': times(20, (n) => [edit(`a${n}`, `b${n}`), run('npx tsc', '')]),
  'a green suite whose tests speak of errors': times(20, (n) => [
    edit(`a${n}`, `b${n}`),
    run('npm test | tail', '✔ throws an error on bad input\nℹ pass 1\nℹ fail 0'),
  ]),
  'a check that exits 0, whatever it prints': times(20, (n) => [
    edit(`a${n}`, `b${n}`),
    { ...run('cargo check', 'warning: unused variable `error`'), error: false },
  ]),
  'silent searches and bookkeeping': [
    ...times(12, (n) => run(`grep old${n} .`, '(Bash completed with no output)')),
    ...times(12, (n) => ({ tool: 'TaskUpdate', input: `${n}`, output: `Updated task ${n}` })),
  ],
  'a generator and a probe between tests that move on': times(20, (n) => [
    edit(`a${n}`, `b${n}`),
    run('make grammar', 'grammar.ne -> grammar.ts'),
    run(`node bench.js ${n}`, `score ${n}`),
  ]),
  'an old failure in one command while another moves on': times(20, (n) => [
    edit(`a${n}`, `b${n}`),
    run('npx tsc', 'vendor.ts: error TS2307'),
    run('npm test', `${30 - n} failed`),
  ]),
  'many clean checks after each edit': times(20, (n) => [
    edit(`a${n}`, `b${n}`),
    ...['lint', 'types', 'build', 'test'].map((name) => run(`just ${name}`, `${name} ok`)),
  ]),
  'many similar edits': times(30, (n) => edit(`old${n}`, `new${n}`)),
};
for (const [name, calls] of Object.entries(HEALTHY))
  test(`${name} is left alone`, () => assert.equal(firstAlarm(calls), undefined));

test('a count of no errors, a warning or a name is no failure, and hides none', () => {
  const outcome = (output) => digest(run('check', output)).outcome;
  for (const clean of [
    'Tests 2 passed (2)\nType Errors  no errors',
    'Tests run: 4, Failures: 0, Errors: 0',
    '    0 Warning(s)\n    0 Error(s)',
    'Found no type errors',
    '{"failed": 0}',
    'Errors: none',
    'warning: unused variable error',
    'dist/errors.js 2 kB, exports: S_ERROR, S_BAR',
  ]) {
    assert.notEqual(outcome(clean), 'failed', clean);
    for (const failure of [
      'Type Errors  1 failed',
      'errors.js:3 TypeError: x',
      'Errors: 10',
      '0 passed 2 failed',
      '0 passing\n1 failing',
    ])
      assert.equal(outcome(`${clean}\n${failure}`), 'failed', failure);
  }
});

test('any call reduces to a small step, and steps that all differ raise no alarm', () => {
  const call = fc.record({
    tool: fc.constantFrom('Bash', 'Read', 'Other'),
    input: fc.string(),
    output: fc.string({ unit: 'binary', maxLength: 300 }),
  });
  const property = fc.property(fc.array(call, { maxLength: 50 }), (calls) => {
    const distinct = calls.map((one, n) => ({ ...one, output: `result${n} ${one.output}` }));
    assert.ok(distinct.every((one) => JSON.stringify(digest(one)).length < 1000));
    assert.equal(firstAlarm(distinct), undefined);
  });
  fc.assert(property, { seed: 4, numRuns: 50 });
});
