import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../../scripts/workspace/waiting.ts';
import { G, planned, prd } from '../../jobs/project.ts';
import { gitHub, needsGh } from '../../rig/github.ts';
import { run } from '../../rig/hosts.ts';
import { cleanEnv, launcher } from '../../rig/repo.ts';
import { shipped } from './project.ts';

const BRANCH = 'ouroboros/shop';
const TOKEN = `ghp_${'k3Jq9'.repeat(7)}x`;
const notify = 'cat >>.git/told';

async function follows(cli) {
  const { code, stdout, stderr } = await cli('follow', 'shop');
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

test("a conflict, a comment, red CI and a teammate's push end in one history that only grew", needsGh, async (t) => {
  const agent = `case "$prompt" in
    *"CI fails on"*) echo ok >lint.txt; sh ${G}/race;;
    *"Reviewers of the pull request wrote"*) echo damson >B.txt;;
    *"base has moved"*) echo both >A.txt;; esac`;
  const ci = (sha) => hub.show(sha, 'B.txt') && !hub.show(sha, 'lint.txt') && `error: a QUINCE is unused ${TOKEN}`;
  const { repo, hub, cli, prompts, record } = await shipped(t, agent, { ci }, { notify });
  const [first, base] = [hub.tip(BRANCH), hub.push('main', 'echo other >A.txt')];
  const race = `cd "$(mktemp -d -p '${hub.bare}')"; git clone -qb ${BRANCH} .. .; echo 1 >C.txt; git add .; git commit -qm C; git push -q`;
  repo.write('.git/race', race);
  repo.write('.git/told', '');
  const thread = hub.thread('teammate', 'Write DAMSON here.', { path: 'A.txt' });
  hub.reply(thread, 'stranger', 'And a MEDLAR.');

  assert.match(await follows(cli), /^Following http\S+\/pull\/1\n/);
  const files = ['A', 'B', 'C', 'lint'].map((name) => hub.show(BRANCH, `${name}.txt`));
  assert.deepEqual(files, ['both', 'damson', '1', 'ok']);
  assert.ok(hub.holds(BRANCH, first) && hub.holds(BRANCH, base));
  assert.match(prompts(), /> teammate: Write DAMSON[\s\S]*> error: a QUINCE is unused \[redacted\]/);
  assert.doesNotMatch(prompts(), /MEDLAR/);
  assert.doesNotMatch(repo.read(/whole in (.*\.log)/.exec(prompts())[1]), /ghp_/);
  assert.equal(thread.comments.length, 3);
  assert.match(thread.comments[2].body, /^Addressed in \w{40}\.[\s\S]*automatic/);
  assert.equal(record().follow.passed, hub.tip(BRANCH));
  assert.equal(repo.read('.git/told').trim().split('\n').length, 1);
});

test(
  'what no agent may or will do goes to the user, holds up nothing else, and is not tried again',
  needsGh,
  async (t) => {
    const agent = `case "$prompt" in
    *"CI fails on"*) mkdir -p .github/workflows; echo 'on: {}' >.github/workflows/ci.yml;;
    *QUINCE*) echo 'BLOCKED: it is right as it is'; exit;;
    *DAMSON*) echo damson >B.txt;; esac`;
    const { repo, hub, cli, record } = await shipped(t, agent, { ci: (sha) => hub.show(sha, 'A.txt') && 'FAIL' });
    const threads = ['QUINCE', 'MEDLAR', 'DAMSON'].map((word) => hub.thread('teammate', word, { path: word }));
    const first = await cli('follow', 'shop');
    assert.equal(first.code, 1, first.stdout + first.stderr);
    assert.deepEqual(
      record().follow.left.map(({ why }) => why),
      ['edits-ci', 'unproven', 'unchanged'],
    );
    assert.deepEqual(
      threads.map(({ comments }) => comments.length),
      [1, 1, 2],
    );
    assert.equal(repo.git('rev-parse', BRANCH), hub.tip(BRANCH));
    assert.equal(hub.show(BRANCH, '.github/workflows/ci.yml'), '');
    assert.equal(repo.git('show', `${record().follow.left[0].detail}:.github/workflows/ci.yml`), 'on: {}');

    const launches = repo.launches();
    assert.equal((await cli('follow', 'shop')).code, 1);
    assert.equal(repo.launches(), launches);
  },
);

test('it is running while it waits out an outage or watches, takes a note, and can be paused', needsGh, async (t) => {
  const { hub, cli, record } = await shipped(t, 'echo noted >N.txt');
  const sees = async (isIt) => assert.ok(await until(() => isIt(record().events.at(-1)), 60_000));
  const following = cli('follow', 'shop', '--until-merged');
  await sees(({ did }) => did === 'watch');
  hub.down = true;
  await sees(({ type }) => type === 'backoff');
  assert.equal(JSON.parse((await cli('status', 'shop', '--json')).stdout).status, 'active');
  hub.down = false;
  await cli('note', 'shop', 'Add N.txt');
  await sees(() => record().follow.pushes.length > 0);
  assert.equal(hub.show(BRANCH, 'N.txt'), 'noted');
  await cli('pause', 'shop');
  assert.notEqual((await following).code, 0);
  assert.equal(record().halt.status, 'paused');
});

test('what somebody took out with a forced push is not brought back', needsGh, async (t) => {
  const { repo, hub, cli } = await shipped(t, 'true');
  const first = hub.tip(BRANCH);
  hub.push(BRANCH, 'echo 1 >mistake.txt');
  await follows(cli);
  hub.git('branch', '--force', BRANCH, first);
  await follows(cli);
  assert.deepEqual([hub.tip(BRANCH), repo.git('rev-parse', BRANCH)], [first, first]);
});

test("on somebody's request only our additions are reviewed, and go to its own branch", needsGh, async (t) => {
  const review = `[ "$OUROBOROS_ROLE" != reviewer ] || { echo >>${G}/reviews; echo 'C1: met'; echo VERDICT: approved; exit; }`;
  const agent = `${review}; if grep -q '^<<<' A.txt; then echo both >A.txt; else echo damson >B.txt; fi`;
  const repo = planned(prd({ id: 'A' }), agent, { config: { requireReview: true } });
  const hub = await gitHub(t, repo);
  hub.git('branch', 'feature', 'main');
  const heads = [hub.push('feature', 'echo theirs >A.txt'), hub.push('main', 'echo other >A.txt')];
  hub.openPull({ headRefName: 'feature' }, 'teammate');
  hub.thread('teammate', 'Write DAMSON.');
  const { code, stdout, stderr } = await run([process.execPath, launcher, 'follow', '1'], repo.dir, cleanEnv(hub.env));
  assert.equal(code, 0, stdout + stderr);
  assert.deepEqual([hub.show('feature', 'A.txt'), hub.show('feature', 'B.txt')], ['both', 'damson']);
  assert.ok(heads.every((head) => hub.holds('feature', head)));
  assert.equal(hub.git('branch', '--format=%(refname:short)'), 'feature\nmain');
  assert.equal(repo.read('.git/reviews').length, 2);
});

test("a request's text keeps up with a revision, until somebody has written in it", needsGh, async (t) => {
  const { cli, pull } = await shipped(t, 'echo more >>A.txt');
  const revise = async (note) => assert.equal((await cli('run', '--resume', 'shop', '--pr', '--note', note)).code, 0);
  assert.equal((await cli('branch', 'pr-draft', 'shop', '--create')).code, 0);
  await follows(cli);
  await revise('Add a QUINCE');
  assert.match(pull.body, /\*\*Add a QUINCE\*\*/);
  assert.doesNotMatch(pull.body, /not complete|has not been/);
  pull.body += '\nA word of my own.';
  const theirs = pull.body;
  await revise('Add a MEDLAR');
  assert.equal(pull.body, theirs);
});
