import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gitHub, needsGh } from '../rig/github.ts';
import { claude, reviews, run, runHost } from '../rig/hosts.ts';
import { brokenProject, cleanEnv, launcher } from '../rig/repo.ts';
import { APPROVAL, CLAIM, FIX } from './scenario.ts';

test(
  'a task completed in Claude Code becomes a pushed branch and a draft PR, which a second run updates',
  needsGh,
  async (t) => {
    const repo = brokenProject();
    const github = await gitHub(t, repo);
    await runHost(claude, repo, `${claude.start} Fix add`, {
      turns: [FIX, ...claude.askForReview, CLAIM],
      routes: reviews(APPROVAL),
    });
    const env = cleanEnv(github.env);
    const args = ['branch', 'workflow', 'fix-add', '--push', '--create', '--reviewer', 'teammate', '--title=-a fix'];
    const workflow = (...more) => run([process.execPath, launcher, ...args, ...more], repo.dir, env);

    github.down = true;
    assert.match(
      (await workflow()).stderr,
      /gh pr list failed[\s\S]*continue with: ouroboros branch workflow fix-add --push --create/,
    );
    github.down = false;
    const opened = await workflow();
    assert.match(opened.stdout, /Opened the draft pull request .*pull\/1/, opened.stderr);
    const [pull] = github.pulls;
    assert.deepEqual(
      [pull.isDraft, pull.title, pull.baseRefName, github.reviewers],
      [true, '-a fix', 'main', ['teammate']],
    );
    assert.equal(github.tip(pull.headRefName), repo.git('rev-parse', 'HEAD'));
    assert.match(pull.body, /`npm test` passes.*review approved/is);

    repo.write('later.js', '');
    repo.git('config', 'remote.origin.url', 'http://github.localhost/former-name/shop.git');
    const updated = await workflow();
    assert.match(updated.stdout, /Updated the pull request/, updated.stderr);
    assert.equal(github.pulls.length, 1);
    assert.match(pull.body, /`npm test` has not been run on this content/);

    github.git('branch', 'release', 'main');
    repo.git('branch', 'release', 'main');
    assert.match((await workflow('--base=release')).stdout, /Its base is now release/);
    assert.equal(pull.baseRefName, 'release');

    github.withoutClassicProjects = true;
    repo.write('last.js', '');
    await workflow('--base=main');
    assert.match(pull.body, /last\.js/);
    assert.equal(pull.baseRefName, 'main');
  },
);
