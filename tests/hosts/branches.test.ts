import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tool } from '../rig/claude.ts';
import { claude, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { makeRepo } from '../rig/repo.ts';
import { eventually } from '../rig/scripted-agent.ts';
import { APPROVAL, CLAIM, told } from './scenario.ts';

test('an agent starts two real workers that run at once while it edits, and both are merged', async () => {
  const config = JSON.stringify({ approvalMode: 'autonomous', checks: { test: 'test -e a.txt' } });
  const repo = makeRepo({ '.ouroboros/config.json': config, 'a.txt': 'a\n' }, { branch: 'develop' });
  const atWork = new Set();
  const worker = (name) => ({
    match: `# Brief for task branch-migrate-${name}`,
    turns: [
      async () => {
        atWork.add(name);
        await eventually(() => atWork.size === 2 && repo.read('a.txt') === 'edited\n');
        return claude.shell(`mkdir ${name} && echo ${name} > ${name}/index.txt`);
      },
      CLAIM,
    ],
  });
  const turns = [
    tool('Skill', { skill: 'ouroboros-loops:branch' }),
    told(
      /ouroboros branch add/,
      claude.shell(
        'ouroboros branch add "Migrate left" && ouroboros branch add "Migrate right" && ouroboros branch step',
      ),
    ),
    told(/STARTED[\s\S]*STARTED/, claude.shell('echo edited > a.txt')),
    'Both jobs are running.',
    claude.shell('ouroboros branch step'),
    told(/MERGED[\s\S]*MERGED/, 'Both are merged.'),
  ];
  await withHost(
    claude,
    { turns, routes: [worker('left'), worker('right'), ...launchedReviews(APPROVAL, APPROVAL)] },
    async (env) => {
      await run(claude.argv('Migrate both in the background'), repo.dir, env);
      await eventually(() =>
        repo.json(['branch', 'list']).branch_plans.every(({ status }) => status !== 'in-progress'),
      );
      return run(claude.argv('How are the jobs doing?'), repo.dir, env);
    },
  );

  assert.equal(repo.git('rev-list', '--merges', '--count', 'develop'), '2');
  assert.deepEqual([repo.read('left/index.txt'), repo.read('right/index.txt')], ['left\n', 'right\n']);
  assert.equal(repo.git('status', '-sb'), '## develop\n M a.txt');
  const resolved = ['left', 'right'].map((name) => `[RESOLVED:branch-merged] Migrate ${name}`);
  assert.deepEqual(repo.json(['state', 'get', 'findings.enhancement_opportunities']), resolved);
});
