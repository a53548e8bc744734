import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chat, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

test("a chat's reviewer is handed the results of the checks, which run once for its files", async () => {
  const repo = brokenProject();
  const session = chat(repo);
  await session.start('Fix add --check "echo >> .git/runs; npm test"');
  repo.write('add.js', 'exports.add = (a, b) => a * b;\n');
  assert.match((await session.subagent()).brief, /npm test failed/);

  repo.write('add.js', FIXED);
  const { brief } = await session.subagent();
  assert.match(brief, /npm test passed/);
  assert.doesNotMatch(brief, /has not been run/);

  const runs = repo.read('.git/runs');
  await session.subagent();
  assert.equal(repo.read('.git/runs'), runs);
});
