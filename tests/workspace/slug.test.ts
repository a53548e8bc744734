import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { slugOf } from '../../scripts/workspace/slug.ts';

test('a slug keeps the words that say what is to be done', () => {
  const slug = (text) => slugOf(text, () => false);
  assert.equal(slug("Fix Bob's checkout total"), 'fix-checkout-total');
  assert.equal(slug('src/a.ts: Réparer the Straße (20 lines)'), 'reparer-strasse');
  assert.notEqual(slug('修复登录'), slug('添加测试'));
});

test('any text gives short, safe slugs that are not taken', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ size: 'large' }), fc.lorem({ maxCount: 30 }));
  const property = fc.property(text, (goal) => {
    const taken = new Set();
    for (let n = 0; n < 11; n++) {
      const slug = slugOf(goal, (name) => taken.has(name));
      assert.match(slug, /^(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*$/);
      taken.add(slug);
    }
    assert.equal(taken.size, 11);
  });
  fc.assert(property, { seed: 2 });
});
