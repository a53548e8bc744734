import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { APPROVAL, CLAIM, onlyTask } from '../hosts/scenario.ts';
import { FIXED } from '../rig/chat.ts';
import { folderOf, gitHub, needsActionlint, needsGh } from '../rig/github.ts';
import { claude, launchedReviews, run, withHost } from '../rig/hosts.ts';
import { homeWithNpmCache, publishedCopy } from '../rig/package.ts';
import { brokenProject, cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';
import { headlessMainJob } from './main-job.ts';

const GOAL = `--no-review Fix Bob's "add" $(touch injected)`;
const PLAN = `-it's $(touch injected).json`;
const ITEM = { id: '--A$(touch injected)', title: `--web Fix Bob's "add" $(touch injected)` };
const page = readFileSync(join(pluginRoot, 'docs/ci.md'), 'utf8');
const workflows = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const jobs = Object.fromEntries(
  workflows
    .map((text) => parse(text))
    .flatMap(({ env, jobs }) =>
      Object.entries<object>(jobs).map(([name, job]) => [name, { ...job, env: { ...env, ...job.env } }]),
    ),
);
const prefix = scratch();
const HOME = homeWithNpmCache();
const contexts = {
  'vars.OUROBOROS_GIT_URL': pathToFileURL(publishedCopy().dir).href,
  'inputs.goal': GOAL,
  'secrets.ANTHROPIC_API_KEY': 'dummy-key',
  'github.token': 'dummy',
  'github.run_id': '1',
  'github.run_attempt': '1',
  'strategy.job-index': '0',
  'inputs.plan': PLAN,
  'matrix.item.id': ITEM.id,
  'matrix.item.title': ITEM.title,
};

/** Runs one of the page's steps as a runner would. */
function step(job, name, repo, base) {
  const { run: script, env } = jobs[job].steps.find((one) => one.name === name);
  const filled = (value) => value.replace(/\${{ (\S+) }}/g, (_, key) => contexts[key]);
  const own = Object.entries({ ...jobs[job].env, ...env }).map(([key, value]) => [key, filled(value)]);
  const PATH = [join(prefix, 'bin'), base.PATH].join(delimiter);
  const runner = { CI: 'true', HOME, PATH, npm_config_prefix: prefix };
  return run(['bash', '-e', '-c', script], repo.dir, {
    RUNNER_TEMP: scratch(),
    ...base,
    ...runner,
    ...Object.fromEntries(own),
  });
}

async function passes(job, name, repo, env = cleanEnv()) {
  const { code, stdout, stderr } = await step(job, name, repo, env);
  assert.equal(code, 0, `${name}\n${stdout}${stderr}`);
}

/** Saves as after a failure, and reads a file from the first branch in the bundle. */
async function saved(job, repo, GITHUB_SHA, path) {
  const RUNNER_TEMP = scratch();
  await passes(job, 'Save the work', repo, cleanEnv({ GITHUB_SHA, RUNNER_TEMP }));
  assert.match(readFileSync(join(RUNNER_TEMP, 'saved/report.html'), 'utf8'), /<html/);
  repo.git('fetch', '-q', join(RUNNER_TEMP, 'saved/work.bundle'), 'refs/heads/*:refs/remotes/saved/*');
  const [branch] = repo.git('for-each-ref', '--format=%(refname)', 'refs/remotes/saved').split('\n');
  return repo.git('show', `${branch}:${path}`);
}

async function shipped(t, job, repo) {
  const { env, pulls, git } = await gitHub(t, repo);
  await passes(job, 'Open a draft pull request', repo, cleanEnv(env));
  assert.deepEqual(
    pulls.map(({ isDraft }) => isDraft),
    [true],
  );
  return { ...pulls[0], file: (path) => git('show', `${pulls[0].headRefName}:${path}`) };
}

test('no step of the CI examples puts an expression into its shell code, and all install in the same way', () => {
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  assert.deepEqual(
    steps.filter(({ run }) => run?.includes('${{')),
    [],
  );
  for (const name of ['Install ouroboros', 'Install Claude Code'])
    assert.equal(new Set(steps.filter((one) => one.name === name).map((one) => JSON.stringify(one))).size, 1, name);
});

test("the CI examples and the project's own workflow pass actionlint", needsActionlint, async () => {
  const dir = scratch();
  for (const [n, text] of workflows.entries()) writeFileSync(join(dir, `${n}.yml`), text);
  const files = ['0.yml', '1.yml', join(pluginRoot, '.github/workflows/ci.yml')];
  const { code, stdout, stderr } = await run([join(folderOf('actionlint'), 'actionlint'), ...files], dir, cleanEnv());
  assert.equal(code, 0, stdout + stderr);
});

test('the CI examples', async (t) => {
  const repo = brokenProject();
  await passes('task', 'Install ouroboros', repo);

  await t.test('installs from a git URL, takes any goal as text, and completes it', async () => {
    await withHost(claude, headlessMainJob(repo), (env) => passes('task', 'Run the task', repo, env));
    const { status, iteration, goal } = onlyTask(repo);
    assert.deepEqual([status, iteration, goal], ['complete', 2, GOAL]);
    assert.equal(repo.git('status', '--porcelain'), 'M add.js');
  });

  await t.test('ships the work as a draft pull request', needsGh, async (t) => {
    const pull = await shipped(t, 'task', repo);
    assert.match(pull.file('add.js'), /a \+ b/);
    assert.match(pull.body, /`npm test` passes.*review approved/is);
  });

  await t.test('fails on a task that is not complete, shows why, and saves its work', async () => {
    const other = brokenProject();
    const edit = claude.shell(`node -e 'fs.writeFileSync("half.js", "// half done")'`);
    const { code } = await withHost(claude, { turns: [edit, 'BLOCKED: which sum?'] }, (env) =>
      step('task', 'Run the task', other, env),
    );
    assert.equal(code, 1);
    assert.match((await step('task', 'Show what happened', other, cleanEnv())).stdout, /which sum\?/);
    assert.equal(await saved('task', other, other.git('rev-parse', 'HEAD'), 'half.js'), '// half done');
  });

  const userStories = [
    { id: 'done', title: 'Set up', passes: true },
    ITEM,
    { id: 'free', title: 'Subtract', dependsOn: ['done'] },
    { id: 'later', title: 'Multiply', dependsOn: [ITEM.id] },
  ].map((story, priority) => ({ passes: false, acceptanceCriteria: [], priority, ...story }));
  const planned = brokenProject({ [PLAN]: JSON.stringify({ userStories }, null, 2) });

  await t.test("lists a plan's open items that wait for no other, and fails on a missing plan", async () => {
    const GITHUB_OUTPUT = join(scratch(), 'output');
    const list = (where) => step('list', 'List the items that wait for no other', where, cleanEnv({ GITHUB_OUTPUT }));
    const missing = await list(repo);
    assert.equal(missing.code, 1);
    assert.match(missing.stdout + missing.stderr, /does not exist/);
    assert.equal((await list(planned)).code, 0);
    const items = [ITEM, { id: 'free', title: 'Subtract' }];
    assert.equal(readFileSync(GITHUB_OUTPUT, 'utf8'), `items=${JSON.stringify(items)}\n`);
  });

  await t.test('proves one item, and takes any id as text', async () => {
    const fix = claude.shell(`node -e 'fs.writeFileSync("add.js", ${JSON.stringify(FIXED)})'`);
    const script = { turns: [fix, CLAIM], routes: launchedReviews(APPROVAL) };
    await withHost(claude, script, (env) => passes('item', 'Run the item', planned, env));
    assert.equal(planned.git('status', '--porcelain'), '');
    assert.match((await step('item', 'Show what happened', planned, cleanEnv())).stdout, /Fix Bob's/);
    assert.match(await saved('item', planned, planned.git('rev-parse', 'HEAD'), 'add.js'), /a \+ b/);
  });

  await t.test('ships that item, ticked, as a draft pull request of its own', needsGh, async (t) => {
    const pull = await shipped(t, 'item', planned);
    assert.equal(pull.title, ITEM.title);
    assert.match(pull.file('add.js'), /a \+ b/);
    assert.deepEqual(
      JSON.parse(pull.file(PLAN)).userStories.map(({ passes }) => passes),
      [true, true, false, false],
    );
  });
});
