import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planned, prd } from '../jobs/project.ts';

test("a plan's status gives the proof of its items, and its report the user's notes", () => {
  const review = `[ "$OUROBOROS_ROLE" != reviewer ] || { echo 'VERDICT: approved'; exit; }`;
  const work = `echo 1 >$OUROBOROS_ITEM.txt; mkdir -p tests; echo "test -e $OUROBOROS_ITEM.txt" >tests/$OUROBOROS_ITEM.test.sh`;
  const config = { requireReview: true, checks: { test: 'for one in tests/*.test.sh; do sh $one || exit; done' } };
  const files = { 'tests/first.test.sh': 'true' };
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), `${review}; ${work}`, { config, files });
  assert.equal(repo.run('--note', 'Call it QUINCE').code, 0);
  assert.equal(repo.json(['status', 'shop']).proof, 'tested');
  assert.deepEqual(repo.cli(['status', 'shop']).stdout.match(/Proof: .*/g), ['Proof: 2 shown by tests.']);
  assert.match(repo.cli(['report', 'shop']).stdout, /Notes to its agents\n {2}Call it QUINCE/);
});
