import assert from 'node:assert/strict';
import { test } from 'node:test';
import { G, planned, prd } from './project.ts';

const limits = { iterations: 1, spawns: 1 };
const PLAN = prd({ id: 'A' }, { id: 'B' });
const RED = { checks: { test: 'cat says; test -e B.txt' }, limits };
const CHANGES_THE_FAILURE = 'echo later words >says';
const files = { says: 'first words\n' };

test('with review off, an item that changes a failure which cannot be listed is held up', () => {
  const repo = planned(PLAN, CHANGES_THE_FAILURE, { config: { ...RED, limits: { iterations: 2, spawns: 1 } }, files });
  assert.match(repo.run('--only', 'A').stdout, /can't be told whether that is worse/);
  assert.deepEqual(repo.ticks(), []);
  assert.match(
    repo.cli(['report', 'shop']).stdout.replace(/\s+/g, ' '),
    /Needs you A\b.*cat says.*can't be told.*Review is off.*Resume with a --note/,
  );
});

test('its reviewer is shown both outputs and decides, and the check is not verified for it', () => {
  const approve = `cp ${G}/prompt-$OUROBOROS_ITEM ${G}/request; printf 'C1: met\\nVERDICT: approved\\nREVIEW_COMPLETE\\n'; exit`;
  const agent = `[ "$OUROBOROS_ROLE" != reviewer ] || { ${approve}; }; ${CHANGES_THE_FAILURE}`;
  const repo = planned(PLAN, agent, { config: { ...RED, requireReview: true }, files });
  repo.run('--only', 'A');
  assert.deepEqual(repo.ticks(), ['A']);
  assert.match(repo.read('.git/request'), /Before:\n +first words\nNow:\n +later words/);
  assert.match(repo.cli(['report', 'shop']).stdout, /Not verified.*A\b.*cat says/s);
});

test('coverage that was too low at the start holds up no item, but it does the whole', () => {
  const lcov = "mkdir -p coverage; printf 'SF:a.js\\nDA:1,1\\nDA:2,0\\nend_of_record\\n' >coverage/lcov.info";
  const config = { checks: { test: lcov }, coverage: { minLines: 80 }, limits };
  const repo = planned(prd({ id: 'A' }), undefined, { config, files: { '.gitignore': 'coverage\n' } });
  assert.equal(repo.run().code, 1);
  assert.deepEqual(repo.ticks(), ['A']);
});
