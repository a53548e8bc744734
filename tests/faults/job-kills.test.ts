import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { project } from '../jobs/step/project.ts';
import { eventually, inBackground, SIGNAL } from '../rig/scripted-agent.ts';
import { rounds } from './length.ts';

const FILES = ['d/1.bin', 'd/2.bin', 'e.bin', 'f/3.bin'];
const moment = fc.record({ file: fc.integer({ min: 1, max: FILES.length }), gitToo: fc.boolean() });
const moments = fc.sample(fc.noBias(fc.tuple(moment, moment)), { seed: 3, numRuns: rounds(1, 30) });

/** A filter holds git at one of the files that it writes in a folder, and the command is killed there. */
async function killWhileWriting(repo, args, where, { file, gitToo }) {
  const at = (name) => join(repo.dir, '.git', name);
  for (const name of ['count', 'held', 'go']) rmSync(at(name), { force: true });
  repo.write(
    '.git/filter',
    `G="${at('')}"; if ${where}; then echo >> "$G/count"; if [ $(wc -l < "$G/count") -eq ${file} ]; then
      echo $1 > "$G/pid"; touch "$G/held"; until [ -e "$G/go" ]; do sleep 0.05; done; fi; fi; cat`,
  );
  const { child, exited } = inBackground(repo, args);
  await eventually(() => existsSync(at('held')));
  child.kill('SIGSTOP');
  if (gitToo) process.kill(Number(repo.read('.git/pid')), 'SIGKILL');
  child.kill('SIGKILL');
  await exited;
  repo.write('.git/go', '');
  // Saves waiting for the dead process's locks to go stale.
  for (const name of readdirSync(at('ouroboros')))
    if (name.endsWith('.lock')) utimesSync(at(`ouroboros/${name}`), 0, 0);
}

test('a job that is killed while its worktree is made, and again in its fast-forward, loses nothing', async () => {
  for (const [making, forwarding] of moments) {
    const work = `for f in ${FILES.join(' ')}; do echo new >> $f; done; git add -A; git commit -qm Work; ${SIGNAL}`;
    const files = {
      '.gitattributes': '*.bin filter=hold\n',
      ...Object.fromEntries(FILES.map((path) => [path, 'old\n'])),
    };
    const { repo, start, plan } = project({ one: [work] }, { approvalMode: 'review' }, files);
    repo.git('config', 'filter.hold.smudge', `sh "${repo.dir}/.git/filter" $PPID`);
    repo.write('a.txt', 'mine\n');
    start('one');
    await killWhileWriting(repo, ['branch', 'run', 'one'], '[ -f .git ]', making);
    const rerun = repo.cli(['branch', 'run', 'one']);
    assert.equal(rerun.code, 0, rerun.stdout + rerun.stderr);
    await killWhileWriting(repo, ['branch', 'merge', 'one'], '[ -d .git ]', forwarding);
    const retry = repo.cli(['branch', 'merge', 'one']);
    assert.equal(plan('one').status, 'merged', retry.stdout + retry.stderr);
    assert.equal(repo.git('status', '-sb'), '## trunk\n M a.txt');
    assert.deepEqual(['a.txt', 'b.txt', ...FILES].map(repo.read), ['mine\n', 'b\n', ...FILES.map(() => 'old\nnew\n')]);
  }
});
