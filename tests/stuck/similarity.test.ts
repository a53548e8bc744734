import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { similarity, stable } from '../../scripts/stuck/similarity.ts';

test('what differs between identical runs is taken out', () => {
  const pairs = [
    ['at 2026-01-02T03:04:05.678Z', 'at 2026-02-03T13:14:15.001Z'],
    ['Fri Dec 25 06:03:33', 'Sat Dec 26 7:00:01'],
    ['duration_ms: 1.2', 'duration_ms: 30'],
    ['(12ms) in 0.5s', '(1.25ms) in 1m 3s'],
    ['object at 0x7f3a2b1c0d90, pid 12 (node:12)', 'object at 0x7f99aa000010, pid 345 (node:345)'],
    ["thread 'a' (4715) panicked", "thread 'a' (12) panicked"],
    ['123e4567-e89b-12d3-a456-426614174000', '00000000-aaaa-4bbb-8ccc-000000000000'],
    ['file:///tmp/run-a1B2/a.js', 'file:///var/folders/x1/y2/T/run-Zz/a.js'],
  ];
  for (const [a, b] of pairs) assert.equal(stable(a), stable(b));
});

test('counts, values and places stay', () => {
  for (const text of ['12 tests fail', 'expected 0xff, got 1.5', 'src/tmp/a.ts:10:12:14', '3 suites, 2 skipped']) {
    assert.equal(stable(text), text);
  }
  assert.notEqual(stable('/tmp/run/a.js'), stable('/tmp/run/b.js'));
});

test('a light rewording scores over 0.9, and another message on the topic well under', () => {
  const cases = [
    [
      'I ran the tests again and the checkout total is still wrong. I will look at the discount logic and try another fix.',
      'I ran the tests again, but the checkout total is still wrong. I will look at the discount logic and try another fix now.',
      'The checkout tests failed because tax was added before the discount. I moved the rounding and will add a test.',
    ],
    [
      '我再次运行了测试，结账总额仍然不正确。我会检查折扣逻辑，然后尝试另一种修复方法，并重新运行全部测试。',
      '我又运行了测试，结账总额仍然不正确。我会检查折扣逻辑，然后尝试另一种修复方法，并重新运行全部测试。',
      '结账测试失败是因为先加税再打折。我调整了舍入的位置，接下来补充一个测试。',
    ],
  ];
  for (const [message, reworded, other] of cases) {
    assert.ok(similarity(message, reworded) > 0.9, reworded);
    assert.ok(similarity(message, other) < 0.6, other);
  }
});

test('similarity is symmetric, between 0 and 1, and 1 for equal texts', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  const property = fc.property(text, text, (a, b) => {
    const score = similarity(a, b);
    assert.ok(score >= 0 && score <= 1);
    assert.equal(similarity(b, a), score);
    assert.equal(similarity(a, a), 1);
  });
  fc.assert(property, { seed: 1, examples: [['', '']] });
  assert.equal(similarity('', 'a'), 0);
});
