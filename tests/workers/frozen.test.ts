import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { brokenProject, cleanEnv, launcher, scratch } from '../rig/repo.ts';
import { FIX, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';

const RECORD = '.git/ouroboros/tasks/fix/task.json';

test('a run that is stopped during a check spends no minutes, and the check does not time out', () => {
  const agent = scriptedAgent({ worker: [`${FIX}; echo $PPID > .git/supervisor; ${SIGNAL}`] });
  const freeze = 'p=$(cat .git/supervisor); rm .git/supervisor; kill -STOP $p; sleep 4; kill -CONT $p; sleep .2';
  const config = {
    launcher: agent.argv,
    requireReview: false,
    checks: { test: 'sh check.sh' },
    limits: { checkMinutes: 0.06 },
  };
  const repo = brokenProject({
    '.ouroboros/config.json': JSON.stringify(config),
    'check.sh': `if [ -e .git/supervisor ]; then ${freeze}; fi; grep -q 'a + b' add.js`,
  });
  const { code, stdout, stderr } = repo.cli(['run', 'Fix']);
  assert.deepEqual([code, agent.launches()], [0, 1], stdout + stderr);
  const { events, budget, evidence } = JSON.parse(repo.read(RECORD));
  assert.deepEqual(
    evidence.results.map(({ outcome }) => outcome),
    ['failed', 'passed'],
  );
  assert.ok(budget.window.clock.spentMs < Date.parse(events.at(-1).at) - Date.parse(events[0].at) - 3000);
});

test('a worker that was frozen for a day is neither hung nor late, and the record says so while it runs', () => {
  const repo = brokenProject({ '.ouroboros/config.json': '{"checks":{"test":"node add.test.js"}}' });
  const bin = scratch();
  const [clock, frozen] = [join(bin, 'clock.cjs'), join(bin, 'frozen')];
  // Every clock of the supervisor skips a day, as in a VM that was paused.
  writeFileSync(
    clock,
    `const [now, wall, steady] = [performance.now.bind(performance), Date.now, process.hrtime.bigint];
    const skipped = () => (require('fs').existsSync(${JSON.stringify(frozen)}) ? 86400000 : 0);
    performance.now = () => now() + skipped();
    Date.now = () => wall() + skipped();
    process.hrtime.bigint = () => steady() + BigInt(skipped()) * 1000000n;`,
  );
  const worker = `#!/bin/sh
cat > /dev/null; before=$(grep '"steady"' ${RECORD}); touch ${frozen}
while [ "$(grep '"steady"' ${RECORD})" = "$before" ]; do sleep .05; done
${FIX}; echo '{"type":"result","result":"IMPLEMENTATION_COMPLETE"}'`;
  writeFileSync(join(bin, 'claude'), worker, { mode: 0o755 });
  const args = ['--require', clock, launcher, 'run', 'Fix', '--no-review', '--host', 'claude', '--max-spawns', '1'];
  const env = cleanEnv({ PATH: bin + delimiter + cleanEnv().PATH });
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: repo.dir,
    env,
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.equal(status, 0, stdout);
  assert.ok(repo.json(['status', 'fix']).minutes < 10);
});
