import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { planned, prd } from '../jobs/project.ts';
import { cleanEnv, launcher } from '../rig/repo.ts';
import { rounds } from './length.ts';

const IDS = ['A', 'B', 'C', 'D'];

async function killedAfter(repo, args, ms) {
  const child = spawn(process.execPath, [launcher, ...args], {
    cwd: repo.dir,
    env: cleanEnv(),
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  while (child.exitCode === null && !existsSync(join(repo.dir, '.git/ouroboros/tasks/shop/task.json'))) await sleep(10);
  if (await Promise.race([sleep(ms, true), ended.then(() => false)])) process.kill(-child.pid, 'SIGKILL');
  await ended;
}

test('kills at random moments of a parallel plan lose no proven item, repeat none, and tick none that is unproven', async () => {
  for (const delays of fc.sample(fc.array(fc.integer({ min: 0, max: 1800 }), { minLength: 2, maxLength: 3 }), {
    seed: 16,
    numRuns: rounds(1, 25),
  })) {
    const repo = planned(prd(...IDS.map((id) => ({ id, dependsOn: id === 'D' ? ['A'] : [] }))));
    const launches = (id) =>
      existsSync(join(repo.dir, '.git/launches'))
        ? repo
            .launches()
            .split(',')
            .filter((one) => one === id).length
        : 0;
    const proven = new Map();
    let args = ['run', '--plan', 'prd.json', '--id', 'shop', '--jobs', '2'];
    for (const ms of delays) {
      await killedAfter(repo, args, ms);
      args = ['run', '--resume', 'shop'];
      if (!repo.git('branch', '--list', 'ouroboros/shop')) continue;
      const ticks = repo.ticks();
      assert.deepEqual(
        ticks,
        repo
          .subjects()
          .map((subject) => subject.at(-1))
          .sort(),
        `${delays}`,
      );
      for (const id of ticks) assert.equal(repo.git('show', `ouroboros/shop:${id}.txt`), '1');
      for (const { id, task } of repo.json(['status', 'shop']).items)
        if (task && !proven.has(id) && repo.json(['status', task]).status === 'complete') proven.set(id, launches(id));
      for (const id of ticks) assert.ok(proven.has(id), `${id} was ticked unproven after ${delays}`);
    }
    const { stdout, stderr } = repo.cli(args);
    assert.equal(repo.json(['status', 'shop']).status, 'complete', `${delays}\n${stdout}${stderr}`);
    assert.deepEqual([repo.ticks(), repo.subjects().length], [IDS, IDS.length]);
    for (const [id, count] of proven) assert.equal(launches(id), count, `${id} was done again after ${delays}`);
  }
});
