import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { identify } from '../../scripts/workspace/liveness.ts';
import { cleanEnv, launcher, makeRepo } from '../rig/repo.ts';

const AGENT = `const { spawn } = require('node:child_process');
  const server = spawn('sh', ['-c', 'trap "" TERM; sleep 120 >/dev/null 2>&1 & echo $! >.git/pid'], { detached: true });
  server.on('exit', () => console.log('BLOCKED: which port?'));`;

test("a stubborn daemon of an agent's ends with it, and another worker's process is left alone", (t) => {
  const settings = { launcher: [process.execPath, '-e', AGENT], checks: { test: 'true' } };
  const { dir } = makeRepo({ '.ouroboros/config.json': JSON.stringify(settings) });
  const other = spawn('sleep', ['120'], { cwd: dir, env: cleanEnv({ OUROBOROS_LINEAGE: 'another' }) });
  t.after(() => other.kill());
  const { stdout } = spawnSync(process.execPath, [launcher, 'run', 'Serve it'], { cwd: dir, env: cleanEnv() });
  assert.match(String(stdout), /which port/);
  assert.equal(identify(Number(readFileSync(join(dir, '.git/pid'), 'utf8'))), null);
  assert.ok(identify(other.pid));
});
