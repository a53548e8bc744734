import assert from 'node:assert/strict';
import { test } from 'node:test';
import { prd } from '../jobs/project.ts';
import { claude, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { launcher, makeRepo } from '../rig/repo.ts';
import { CLAIM, told } from './scenario.ts';

const verdict = (answer, word) => `C1: ${answer}\nVERDICT: ${word}\nREVIEW_COMPLETE`;
const APPROVES = verdict('met - read the file', 'approved');
const does = (id) => [claude.shell(`touch ${id}.txt`), CLAIM];

test('a five-item plan with a dependency, a rejection and a blocked item, and its resume', async () => {
  const stories = [1, 2, 3, 4, 5].map((n) => ({
    id: `US-${n}`,
    acceptanceCriteria: [`US-${n}.txt exists`],
    dependsOn: n === 5 ? ['US-4'] : [],
  }));
  const repo = makeRepo({ 'prd.json': prd(...stories), Makefile: 'test:\n\ttest ! -e broken\n' });
  const ouroboros = (args, turns, verdicts) => {
    const routes = launchedReviews(...verdicts);
    return withHost(claude, { turns, routes }, (env) =>
      run([process.execPath, launcher, 'run', ...args], repo.dir, env),
    );
  };
  const ticks = () => JSON.parse(repo.git('show', 'ouroboros/shop:prd.json')).userStories.map(({ passes }) => passes);
  const commits = () =>
    repo
      .git('log', '--reverse', '--format=%b', 'main..ouroboros/shop')
      .match(/(?<=^Item )US-\d/gm)
      .join();

  const night = await ouroboros(
    ['--plan', 'prd.json', '--host', 'claude'],
    [
      ...does('US-1'),
      ...does('US-two'),
      told(/it has another name/, claude.shell('mv US-two.txt US-2.txt')),
      CLAIM,
      claude.shell('rm US-1.txt'),
      CLAIM,
      told(/It removes US-1/, claude.shell('touch US-1.txt US-3.txt')),
      CLAIM,
      'BLOCKED: Which account pays the fee?',
    ],
    [
      APPROVES,
      verdict('not met - it has another name', 'rejected'),
      APPROVES,
      told(/wholly undoes.*\n- US-1/, verdict('not met - It removes US-1', 'rejected')),
      APPROVES,
    ],
  );
  assert.equal(night.code, 1, night.stdout + night.stderr);
  assert.match(night.stdout, /US-4.*Which account pays the fee\?.*US-5.*waits for US-4/s);
  assert.deepEqual([commits(), ticks()], ['US-1,US-2,US-3', [true, true, true, false, false]]);

  const morning = await ouroboros(
    ['--resume', 'shop', '--note', 'The shop pays.'],
    [...does('US-4'), ...does('US-5')],
    Array(3).fill(APPROVES),
  );
  assert.equal(morning.code, 0, morning.stdout + morning.stderr);
  assert.match(morning.requests[0].all, /The shop pays/);
  assert.deepEqual([commits(), ticks()], ['US-1,US-2,US-3,US-4,US-5', Array(5).fill(true)]);
});
