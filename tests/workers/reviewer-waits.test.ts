import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brokenProject } from '../rig/repo.ts';
import { APPROVE, FIX, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

const DOWN = 'echo "HTTP 429" >&2; exit 1';
const APPROVE_ALL = `for n in 1 2 3 4; do echo "C$n: met - seen"; done; ${APPROVE}`;

test('a reviewer that crashes at once is waited for, in an item and in the judgement of the whole', () => {
  const agent = scriptedAgent({
    worker: [`${FIX}; echo done > "$OUROBOROS_ITEM.txt"; ${SIGNAL}`],
    reviewer: [DOWN, APPROVE_ALL, APPROVE_ALL, DOWN, APPROVE_ALL],
  });
  const repo = brokenProject({
    '.ouroboros/config.json': JSON.stringify({ launcher: agent.argv, checks: { test: 'node add.test.js' } }),
    'plan.md': '- [ ] Fix add\n- [ ] Write a note\n',
  });
  const { code, stdout } = repo.cli(['run', '--plan', 'plan.md']);
  assert.deepEqual([code, agent.launches(), agent.launches('reviewer')], [0, 2, 5], stdout);
  assert.equal(stdout.match(/failed at once; trying again in 2 s/g)?.length, 2, stdout);
});
