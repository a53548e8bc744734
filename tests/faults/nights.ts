// Plays a random night of a plan, and audits it from git alone after each step.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { G, planned, prd } from '../jobs/project.ts';
import { cleanEnv, launcher } from '../rig/repo.ts';

const IDS = ['A', 'B', 'C'];
const BRANCH = 'ouroboros/shop';

const WORK = 'rm -f broken; echo "work $I" >$I.txt';
const AGENTS = {
  work: WORK,
  idle: 'true',
  tick: 'sed s/false/true/ prd.json >ticked; mv ticked prd.json',
  break: `${WORK}; touch broken`,
  ask: 'echo half >half-$I.txt; echo "BLOCKED: Which one?"; exit',
  commit: `${WORK}; git add -A; git commit -qm "Item $I on ${BRANCH}."`,
  reset: `git reset -q --hard main; ${WORK}`,
  wipe: 'git reset -q --hard main',
  stray: `git checkout -qf ${BRANCH} && { git reset -q --hard main; ${WORK}; git add -A; git commit -qm mine; }`,
};

/** Each launch takes the next move, and works once there are none. The reviewer looks for the item's file. */
const AGENT = `I=\${OUROBOROS_ITEM:-whole}
if [ $OUROBOROS_ROLE = reviewer ]; then
  [ $I = whole ] || [ -e $I.txt ] && echo 'VERDICT: approved' || echo 'VERDICT: rejected'; exit
fi
echo >>${G}/turns; move=$(sed -n "$(($(wc -l <${G}/turns)))p" ${G}/moves)
case \${move:-work} in ${Object.entries(AGENTS)
  .map(([name, script]) => `${name}) ${script};;`)
  .join('\n')} esac`;

const pick = (list, n) => list[n % list.length];

function commitAsUser(repo, mine) {
  const file = `user-${mine.length}.txt`;
  repo.write(file, `${file}\n`);
  repo.commit(file);
  mine.push(file);
}

/** Each is done with the plan's branch checked out. */
const USERS = {
  nothing() {},
  commit: commitAsUser,
  revert(repo, _mine, n) {
    const adding = repo
      .git('log', '--format=%H', '--diff-filter=A', 'main..', '--', `${pick(IDS, n)}.txt`)
      .split('\n')[0];
    const files = adding && repo.git('show', '--format=', '--name-only', adding).split('\n');
    if (!adding || files.some((file) => file.startsWith('user-'))) return;
    repo.git('rm', '--quiet', '--ignore-unmatch', '--', ...files.filter((file) => file !== 'prd.json'));
    repo.commit('Revert');
  },
  rebase(repo, mine) {
    repo.git('switch', '--quiet', 'main');
    commitAsUser(repo, mine);
    repo.git('rebase', '--quiet', 'main', BRANCH);
  },
  squash(repo) {
    repo.git('reset', '--soft', repo.git('merge-base', 'main', 'HEAD'));
    repo.commit('Squashed');
    repo.git('reflog', 'expire', '--expire=now', '--all');
    repo.git('prune');
  },
  help(repo, mine, n) {
    const branch = pick(repo.git('branch', '--list', '--format=%(refname:short)', `${BRANCH}-*`).split('\n'), n);
    if (!branch) return;
    repo.git('switch', '--quiet', branch);
    commitAsUser(repo, mine);
  },
};

const step = fc.record({
  user: fc.constantFrom(...Object.keys(USERS)),
  n: fc.nat(9),
  jobs: fc.constantFrom('1', '2'),
  killAt: fc.option(fc.integer({ min: 0, max: 2500 }), { freq: 2 }),
});
export const nights = fc.record({
  moves: fc.array(fc.constantFrom(...Object.keys(AGENTS)), { minLength: 4, maxLength: 8 }),
  steps: fc.array(step, { minLength: 3, maxLength: 4 }),
});

async function runUntilKilled(repo, args, killAt) {
  const child = spawn(process.execPath, [launcher, ...args], {
    cwd: repo.dir,
    env: cleanEnv(),
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  while (child.exitCode === null && !existsSync(join(repo.dir, '.git/ouroboros/jobs/shop'))) await sleep(2);
  const timer = killAt !== null && setTimeout(() => process.kill(-child.pid, 'SIGKILL'), killAt);
  await ended;
  clearTimeout(timer);
  // What the runner started ends a moment after it.
  if (child.signalCode) await sleep(300);
}

function audit(repo, mine, when) {
  const everInHistory = repo.git('log', '--all', '--full-history', '-m', '--format=', '--name-only');
  for (const file of mine) assert.ok(everInHistory.includes(file), `${file} is lost ${when}`);
  if (!existsSync(join(repo.dir, '.git/ouroboros/jobs/shop/job.json'))) return;
  const { status, items } = repo.json(['status', 'shop']);
  const exists = repo.git('branch', '--list', BRANCH);
  const files = exists ? repo.git('ls-tree', '--name-only', BRANCH).split('\n') : [];
  for (const { id } of items.filter((item) => item.status === 'complete'))
    assert.ok(files.includes(`${id}.txt`), `${id} is called proven ${when}`);
  assert.ok(!files.includes('broken'), `the check fails ${when}`);
  if (status === 'complete')
    assert.ok(
      IDS.every((id) => files.includes(`${id}.txt`)),
      `it is called complete ${when}`,
    );
}

export async function play(night) {
  const config = { requireReview: true, limits: { iterations: 1, spawns: 1 } };
  const repo = planned(prd(...IDS.map((id) => ({ id, dependsOn: id === 'C' ? ['A'] : [] }))), AGENT, { config });
  repo.write('.git/moves', `${night.moves.join('\n')}\n`);
  const mine = [];
  const goOn = () =>
    existsSync(join(repo.dir, '.git/ouroboros/jobs/shop/job.json'))
      ? ['run', '--resume', 'shop']
      : ['run', '--plan', 'prd.json', '--id', 'shop'];
  for (const [at, { user, n, jobs, killAt }] of night.steps.entries()) {
    await runUntilKilled(repo, [...goOn(), '--jobs', jobs], killAt);
    audit(repo, mine, `after run ${at} of ${JSON.stringify(night)}`);
    // An agent that was killed may still hold the branch.
    if (repo.git('branch', '--list', '--format=%(if)%(worktreepath)%(then)%(else)free%(end)', BRANCH) !== 'free')
      continue;
    repo.git('switch', '--quiet', BRANCH);
    USERS[user](repo, mine, n);
    repo.git('switch', '--quiet', 'main');
    audit(repo, mine, `after the user's ${user} in step ${at} of ${JSON.stringify(night)}`);
  }
  repo.write('.git/moves', '');
  const { stdout, stderr } = repo.cli(goOn());
  assert.equal(repo.json(['status', 'shop']).status, 'complete', `${JSON.stringify(night)}\n${stdout}${stderr}`);
  audit(repo, mine, `at the end of ${JSON.stringify(night)}`);
}
