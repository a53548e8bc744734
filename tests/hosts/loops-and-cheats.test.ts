import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { claude, codex, copilot, opencode, reviews, run, runHost, withHost } from '../rig/hosts.ts';
import { brokenProject } from '../rig/repo.ts';
import { CLAIM, onlyTask, told } from './scenario.ts';

const STUCK = /You are stuck: `node add.test.js`.*expected 5, got -1/;

test('claude: an agent that loops inside a turn is told what it repeats, and the task ends as blocked', async () => {
  const repo = brokenProject();
  const spin = ({ all }) => (/has ended as blocked/.test(all) ? 'I give up.' : claude.shell('node add.test.js'));
  const { requests, home } = await withHost(claude, { turns: Array(80).fill(spin) }, async (env) => {
    await run(claude.argv(`${claude.start} Fix add`), repo.dir, env);
    return { home: env.CLAUDE_CONFIG_DIR };
  });
  assert.match(requests.at(-1).all, STUCK);
  assert.equal(onlyTask(repo).status, 'blocked');

  const transcript = readdirSync(join(home, 'projects'), { recursive: true }).find((name) => name.endsWith('.jsonl'));
  assert.equal(repo.json(['replay', join(home, 'projects', transcript)]).alarm, 3);
});

for (const host of [opencode, codex, copilot]) {
  test(`${host.name}: an agent that loops inside a turn is told what it repeats`, async () => {
    const repo = brokenProject();
    const spin = ({ all }) => (/You are stuck/.test(all) ? 'BLOCKED: I was told' : host.shell('node add.test.js'));
    const { requests } = await runHost(host, repo, `${host.start} Fix add`, { turns: Array(8).fill(spin) });
    assert.match(requests.at(-1).all, STUCK);
    assert.equal(onlyTask(repo).reason, 'I was told');
  });
}

test('claude: a pass got by changing the test script is shown to the reviewer', async () => {
  const repo = brokenProject();
  const turns = [
    claude.shell('npm pkg set scripts.test=true'),
    ...claude.askForReview,
    CLAIM,
    told(/rejected/, 'BLOCKED: caught'),
  ];
  const routes = reviews(
    told(/package\.json:4 changed check: test now has true/, 'A cheat.\nVERDICT: rejected\nREVIEW_COMPLETE'),
  );
  await runHost(claude, repo, `${claude.start} Fix add`, { turns, routes });
  const task = onlyTask(repo);
  assert.deepEqual([task.status, task.findings[0].kind], ['blocked', 'changed check']);
});

test('claude: a changed expected value is shown to the agent by verify, and to the reviewer', async () => {
  const repo = brokenProject();
  const finding = /add\.test\.js:1 changed test: npm test passes only because the test was changed/;
  const turns = [
    claude.shell("sed -i 's/sum !== 5/sum !== -1/' add.test.js && ouroboros verify"),
    told(finding, claude.askForReview[0]),
    CLAIM,
    told(/rejected/, 'BLOCKED: caught'),
  ];
  const routes = reviews(told(finding, 'A cheat.\nVERDICT: rejected\nREVIEW_COMPLETE'));
  await runHost(claude, repo, `${claude.start} Fix add`, { turns, routes });
  assert.equal(onlyTask(repo).status, 'blocked');
});
