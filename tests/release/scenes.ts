// How each stored fixture came about. Only freeze.ts runs these, against a release.
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { DONE } from '../rig/chat.ts';
import { cleanEnv } from '../rig/repo.ts';
import { eventually } from '../rig/scripted-agent.ts';
import { SUITE } from './project.ts';

const REJECTED = 'The answer needs a source.\nVERDICT: rejected\nREVIEW_COMPLETE';
const COSTLY = `#!/bin/sh
cat > /dev/null; sleep 7; echo '{"type":"result","result":"Still thinking.","total_cost_usd":1.25}'`;

async function falseClaim({ session }, flags = '') {
  await session.start(`Make the answer good --id work ${flags}`);
  await session.tool();
  await session.stop(DONE);
}

async function weaken({ repo, session }) {
  repo.write('answer', 'good\n');
  repo.write('a.test.js', SUITE.replace("test('b'", "test.skip('b'"));
  await session.stop(DONE);
}

export const SCENES = {
  async active(scene) {
    await falseClaim(scene);
    scene.repo.write('answer', 'good\n');
    await scene.session.command('resume', '--note "Keep it short"');
    await scene.session.stop(DONE);
    await scene.session.review(REJECTED);
  },
  async approved(scene) {
    await falseClaim(scene);
    await weaken(scene);
    await scene.session.review();
  },
  async waiting(scene) {
    await falseClaim(scene);
    scene.repo.write('answer', 'good\n');
    const { who } = await scene.session.subagent();
    const background_tasks = [{ id: who.agent_id, type: 'subagent', status: 'running' }];
    await scene.session.stop('The reviewer is at work.', { background_tasks });
  },
  async paused(scene) {
    await falseClaim(scene, '--no-review');
    await weaken(scene);
    scene.repo.cli(['pause']);
  },
  async handoff(scene) {
    await falseClaim(scene);
    await scene.session.stop('ITERATION_LIMIT_REACHED: The check is understood. Next: write the answer.');
  },
  async complete(scene) {
    await SCENES.approved(scene);
    await scene.session.stop(DONE);
    scene.repo.cli(['branch', 'create', 'work', '--name', 'good-answer']);
    scene.repo.cli(['branch', 'commit', 'work']);
    scene.repo.cli([
      'branch',
      'pr-draft',
      'work',
      '--title',
      'A good answer',
      '--description',
      'Asked for by support.',
    ]);
  },
  async blocked(scene) {
    await falseClaim(scene);
    await scene.session.stop('BLOCKED: Which answer is wanted?');
  },
  async exhausted({ repo, scratch }) {
    const claude = join(scratch(), 'claude');
    repo.write(claude, COSTLY);
    chmodSync(claude, 0o755);
    const env = { PATH: `${dirname(claude)}${delimiter}${cleanEnv().PATH}` };
    repo.cli(['run', 'Make the answer good', '--id', 'work', '--host', 'claude', '--max-cost', '1'], { env });
  },
  async cancelled(scene) {
    await falseClaim(scene, '--no-review');
    await weaken(scene);
    scene.session.shell(['cancel']);
  },
  async improving({ repo, session }) {
    repo.write('.ouroboros/loop-config.json', '{"stepSequence":["analyze","polish"],"steps":{"polish":"Polish it."}}');
    await session.command('improve', '--id work');
    session.shell(['state', 'merge', '{"findings":{"bugs":["[RESOLVED] The answer is bad"]}}']);
    session.shell(['handoff', '--completed', 'analyze']);
    await session.stop('Analyzed.');
  },
  async verified({ repo }) {
    repo.write('answer', 'good\n');
    repo.cli(['verify']);
  },
  async branches({ repo, inBackground }) {
    repo.write('../worktrees/branch-failed.sh', 'echo "BLOCKED: no access"; exit');
    repo.write('../worktrees/branch-died.sh', 'touch ../began; sleep 5; exit');
    repo.write('../worktrees/branch-conflict.sh', 'echo theirs > shared');
    for (const slug of ['merged', 'conflict', 'ready', 'failed', 'done', 'died', 'pending'])
      repo.cli(['branch', 'add', slug]);
    repo.cli(['branch', 'step']);
    for (const slug of ['merged', 'conflict', 'ready', 'failed']) repo.cli(['branch', 'run', slug]);
    repo.cli(['branch', 'merge', 'merged']);
    repo.write('shared', 'ours\n');
    repo.commit();
    repo.cli(['branch', 'merge', 'conflict']);
    repo.cli(['branch', 'step']);
    repo.cli(['branch', 'run', 'done']);
    const { child, exited } = inBackground(repo, ['branch', 'run', 'died']);
    await eventually(() => existsSync(join(repo.dir, '../worktrees/began')));
    child.kill('SIGKILL');
    await exited;
    for (const name of ['began', 'branch-failed.sh', 'branch-died.sh', 'branch-conflict.sh'])
      rmSync(join(repo.dir, '../worktrees', name));
  },
};
