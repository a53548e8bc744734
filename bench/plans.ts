import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prd } from '../tests/plans/project.ts';
import { launcher, makeRepo, type Repo, scratch } from '../tests/rig/repo.ts';
import { node, repoOf, report, timed } from './measure.ts';

/** The whole of `run --plan`, with an agent that writes one file, a check that does nothing, and review off. */
function planMs(repo: Repo, id: string, items: number, { seconds = 0, jobs = 1 } = {}): number {
  const agent = `cat >/dev/null; sleep ${seconds}; touch ${id}-$OUROBOROS_ITEM; echo IMPLEMENTATION_COMPLETE`;
  const settings = { requireReview: false, checks: { test: 'true' }, launcher: ['sh', '-c', agent] };
  repo.write('.ouroboros/config.json', JSON.stringify(settings));
  repo.write('prd.json', prd(...Array.from({ length: items }, (_, n) => ({ id: `US-${n}` }))));
  repo.commit();
  return timed(() => node([launcher, 'run', '--plan', 'prd.json', '--id', id, '--jobs', String(jobs)], repo.dir));
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

export function benchPlans(): void {
  const large = repoOf(10_000);
  planMs(large, 'large', 20);
  // From the first item's start to the last one's end, which leaves out the worktree and the last judgement.
  const { items } = JSON.parse(readFileSync(join(large.dir, '.git/ouroboros/tasks/large/plan.json'), 'utf8'));
  const each = (Date.parse(items.at(-1).endedAt) - Date.parse(items[0].startedAt)) / items.length;
  report('Each item of a plan, 10,000 files', seconds(each), '1 s', each <= 1000);

  const small = makeRepo();
  const [few, many] = [planMs(small, 'few', 20), planMs(small, 'many', 200)];
  report(
    '200 items against 20',
    `${(many / few).toFixed(1)}x (${seconds(many)} / ${seconds(few)})`,
    '11x',
    many <= 11 * few,
  );

  const reportMs = timed(() => node([launcher, 'report', 'many', '--html', join(scratch(), 'page.html')], small.dir));
  report('The report of a 200-item plan, with its page', seconds(reportMs), '2 s', reportMs <= 2000);

  const [one, four] = [1, 4].map((jobs) => planMs(small, `jobs-${jobs}`, 8, { seconds: 5, jobs }));
  report(
    'Eight 5-second items, --jobs 4 against 1',
    `${(one / four).toFixed(2)}x as fast (${seconds(four)} / ${seconds(one)})`,
    '3x',
    one >= 3 * four,
  );
}
