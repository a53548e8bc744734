import { launcher } from '../tests/rig/repo.ts';
import { compare, node, repoOf, report } from './measure.ts';

export function benchBranchStep(): void {
  const [few, many] = [10, 100].map((count) => {
    const repo = repoOf(10);
    const branch_plans = Array.from({ length: count }, (_, n) => {
      const status = n % 2 ? 'merged' : 'failed';
      repo.git('branch', `ouroboros/job-${n}`);
      repo.write(`.ouroboros/branch-plans/job-${n}.${n % 2 ? 'done' : 'error'}`, '');
      return {
        slug: `job-${n}`,
        branch: `ouroboros/job-${n}`,
        status,
        pid: null,
        finding: `Job ${n}`,
        base_commit: repo.git('rev-parse', 'HEAD'),
      };
    });
    // One open plan keeps the step from being the no-op.
    repo.cli(['state', 'merge', JSON.stringify({ branch_plans, branch_candidates: ['Migrate'] })]);
    return () => node([launcher, 'branch', 'step'], repo.dir);
  });
  const { ms, baselineMs } = compare(many, few, { runs: 15 });
  const figures = `${(ms / baselineMs).toFixed(2)}x (${ms.toFixed(0)} ms / ${baselineMs.toFixed(0)} ms)`;
  report('branch step, 100 finished plans against 10', figures, '2x', ms <= 2 * baselineMs);
}
