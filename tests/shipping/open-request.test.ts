import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { gitHub, needsGh } from '../rig/github.ts';
import { brokenProject, cleanEnv, launcher } from '../rig/repo.ts';

test('a later task on the branch of our open pull request ships to that request', needsGh, async (t) => {
  const repo = brokenProject();
  const [github, session] = [await gitHub(t, repo), chat(repo)];
  const env = cleanEnv(github.env);
  async function ship(id, content, account) {
    await session.start(`Mend add --id ${id} --check "node add.test.js" --no-review`);
    repo.write('add.js', content);
    await session.stop(`${account}\n${DONE}`);
    const args = [launcher, 'branch', 'workflow', id, '--push', '--create'];
    await promisify(execFile)(process.execPath, args, { cwd: repo.dir, env });
    return { branch: repo.git('branch', '--show-current'), title: github.pulls[0].title };
  }
  const first = await ship('one', FIXED, 'It subtracted.\nSUBJECT: Make add sum');
  assert.deepEqual(await ship('two', `${FIXED}// Sums.\n`, 'SUBJECT: Explain add'), first);
  assert.equal(github.git('log', '--format=%s', `main..${first.branch}`), 'Explain add\nMake add sum');
  assert.deepEqual([github.pulls.length, github.pulls[0].baseRefName], [1, 'main']);
  assert.match(github.pulls[0].body, /It subtracted/);
});
