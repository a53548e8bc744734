import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { onlyTask } from '../hosts/scenario.ts';
import { addRemote, folderOf, mockGitHub, needsGh } from '../rig/github.ts';
import { claude, run, withHost } from '../rig/hosts.ts';
import { homeWithNpmCache, publishedCopy } from '../rig/package.ts';
import { brokenProject, cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';
import { mainJob } from './main-job.ts';

const GOAL = `--no-review Fix Bob's "add" $(touch injected)`;
const { steps } = parse(/```yaml\n(.*?)```/s.exec(readFileSync(join(pluginRoot, 'docs/ci.md'), 'utf8'))[1]).jobs.task;
const prefix = scratch();
const HOME = homeWithNpmCache();
const contexts = {
  'vars.OUROBOROS_GIT_URL': pathToFileURL(publishedCopy().dir).href,
  'inputs.goal': GOAL,
  'secrets.ANTHROPIC_API_KEY': 'dummy-key',
  'github.token': 'dummy',
};

/** Runs one of the page's steps as a runner would. */
function step(name, repo, base) {
  const { run: script, env = {} } = steps.find((one) => one.name === name);
  const own = Object.entries<string>(env).map(([key, value]) => [key, contexts[/{{ (.*) }}/.exec(value)[1]]]);
  const PATH = [join(prefix, 'bin'), base.PATH].join(delimiter);
  const runner = { CI: 'true', TASK: 'ci-1', HOME, PATH, npm_config_prefix: prefix };
  return run(['bash', '-e', '-c', script], repo.dir, { ...base, ...runner, ...Object.fromEntries(own) });
}

test('no step of the CI example puts an expression into its shell code', () => {
  assert.deepEqual(
    steps.filter(({ run }) => run?.includes('${{')),
    [],
  );
});

test('the CI example', async (t) => {
  const repo = brokenProject();
  async function passes(name, env) {
    const { code, stdout, stderr } = await step(name, repo, env);
    assert.equal(code, 0, `${name}\n${stdout}${stderr}`);
  }
  await passes('Install ouroboros', cleanEnv());

  await t.test('installs from a git URL, takes any goal as text, and completes it', async () => {
    await withHost(claude, mainJob(claude, repo), (env) => passes('Run the task', env));
    const { status, iteration, goal } = onlyTask(repo);
    assert.deepEqual([status, iteration, goal], ['complete', 3, GOAL]);
    assert.equal(repo.git('status', '--porcelain'), 'M add.js');
  });

  await t.test('ships the work as a draft pull request', needsGh, async (t) => {
    const remote = addRemote(repo);
    const github = await mockGitHub(t);
    const PATH = [folderOf('gh'), cleanEnv().PATH].join(delimiter);
    await passes('Open a draft pull request', cleanEnv({ ...github.env, PATH }));
    const [pull] = github.pulls;
    assert.match(remote('show', `${pull.headRefName}:add.js`), /a \+ b/);
    assert.match(pull.body, /`npm test`: \*\*passed\*\*.*\*\*approved\*\*/s);
  });

  await t.test('fails on a task that is not complete, and shows why', async () => {
    const other = brokenProject();
    const { code } = await withHost(claude, { turns: ['BLOCKED: which sum?'] }, (env) =>
      step('Run the task', other, env),
    );
    assert.equal(code, 1);
    assert.match((await step('Show what happened', other, cleanEnv())).stdout, /which sum\?/);
  });
});
