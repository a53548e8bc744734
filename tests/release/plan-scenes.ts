// How each stored plan came about. Only freeze.ts runs these, against a release.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../rig/scripted-agent.ts';

const PLAN = '# Shop\n\nAmounts are whole cents.\n\n- [ ] Cart\n- [ ] Refunds\n- [ ] Emails\n';
const RUN = ['run', '--plan', 'plan.md', '--id', 'shop'];

/** `scripts` say what a try does instead of its work, by the try's id. */
async function withPlan(repo, scripts, play) {
  repo.write('plan.md', PLAN);
  repo.commit();
  for (const [id, script] of Object.entries(scripts)) repo.write(`../worktrees/${id}.sh`, script);
  await play();
  for (const id of Object.keys(scripts)) rmSync(join(repo.dir, `../worktrees/${id}.sh`));
}

export const PLAN_SCENES = {
  'plan-complete': ({ repo }) => withPlan(repo, {}, () => repo.cli([...RUN, '--note', 'Round down'])),

  'plan-blocked': ({ repo }) =>
    withPlan(repo, { 'shop+2': 'echo half > half.txt; echo "BLOCKED: Which account pays?"; exit' }, () =>
      repo.cli(RUN),
    ),

  'plan-killed': ({ repo, inBackground }) => {
    const hangs = 'echo half > "half-$OUROBOROS_ITEM.txt"; touch "../began-$OUROBOROS_TASK"; sleep 20; exit';
    const marks = ['shop+2', 'shop+3'].map((id) => join(repo.dir, `../worktrees/began-${id}`));
    return withPlan(repo, { 'shop+2': hangs, 'shop+3': hangs }, async () => {
      const { child, exited } = inBackground(repo, [...RUN, '--jobs', '2']);
      await eventually(() => marks.every(existsSync));
      child.kill('SIGKILL');
      await exited;
      for (const mark of marks) rmSync(mark);
    });
  },

  'plan-shipped': ({ repo }) =>
    withPlan(repo, {}, () => {
      repo.cli(RUN);
      repo.git('init', '--quiet', '--bare', '../origin.git');
      repo.git('remote', 'add', 'origin', join(repo.dir, '../origin.git'));
      repo.git('push', '--quiet', 'origin', 'main');
      repo.cli(['branch', 'workflow', 'shop', '--push', '--draft', '--title', 'A shop']);
    }),
};
