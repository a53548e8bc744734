import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prd } from '../tests/jobs/project.ts';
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

/** From the first item's start to the last one's commit, which leaves out the worktree and the last judgement. */
function msPerItem(repo: Repo, items: number): number {
  planMs(repo, 'large', items);
  const times = repo.json(['log', 'large']).events.flatMap(({ type, at }) => (type === 'item' ? Date.parse(at) : []));
  return (times.at(-1) - times[0]) / items;
}

/** How many git processes a command starts. */
function gitProcesses(repo: Repo, args: string[]): number {
  const trace = join(scratch(), 'trace');
  repo.cli(args, { env: { GIT_TRACE: trace } });
  return readFileSync(trace, 'utf8').match(/built-in: git/g)?.length ?? 0;
}

function benchStatus(repo: Repo): void {
  // With a commit of the user's on it, the branch has to be asked about every item.
  for (const id of ['few', 'many']) {
    repo.git('switch', '--quiet', `ouroboros/${id}`);
    repo.write('mine', id);
    repo.commit();
  }
  repo.git('switch', '--quiet', 'main');
  const ms = timed(() => node([launcher, 'status', 'many'], repo.dir));
  report('status of a 200-item plan, after a commit by hand', seconds(ms), '1 s', ms <= 1000);
  const [few, many] = ['few', 'many'].map((id) => gitProcesses(repo, ['status', id]));
  report('Its git processes, 200 items against 20', `${many} / ${few}`, 'no more', many <= few);
}

export function benchPlans(): void {
  const huge = msPerItem(repoOf(100_000), 5);
  report('Each item of a plan, 100,000 files', seconds(huge), '4 s', huge <= 4000);
  const each = msPerItem(repoOf(10_000), 20);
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

  benchStatus(small);

  const [one, four] = [1, 4].map((jobs) => planMs(small, `jobs-${jobs}`, 8, { seconds: 5, jobs }));
  report(
    'Eight 5-second items, --jobs 4 against 1',
    `${(one / four).toFixed(2)}x as fast (${seconds(four)} / ${seconds(one)})`,
    '3x',
    one >= 3 * four,
  );
}
