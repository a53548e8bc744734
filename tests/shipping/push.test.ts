import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { leaksBeyond } from '../../scripts/git/leaks.ts';
import { linesWithSecrets } from '../../scripts/workspace/secret-files.ts';
import { addRemote } from '../rig/github.ts';
import { makeRepo } from '../rig/repo.ts';

const token = (seed) => `ghp_${seed.repeat(9)}`;

test('a secret is found by its content or its name, in any kind of file and of commit', async () => {
  const repo = makeRepo({ '.gitattributes': '*.lock -diff\n', 'tests/.env': 'B=2\n', old: token('Ab3d') });
  const base = repo.git('rev-parse', 'HEAD');
  const leaks = {
    'a.lock': token('Cd4e'),
    binary: `\0\u0001${token('Cd4e')}\0`,
    wide: Buffer.from(`\uFEFF${token('Cd4e')}`, 'utf16le'),
    '.env': 'A=1',
    'tests/.env': 'B=2\nDB_PASSWORD=plum\n',
    'tests/.env.ci': 'API_KEY=quince\n',
  };
  for (const [path, content] of Object.entries(leaks)) writeFileSync(join(repo.dir, path), content);
  repo.write('copy', token('Ab3d'));
  repo.write('.env.sample-a', 'AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE\n');
  repo.commit('Add');
  repo.git('revert', '--no-edit', 'HEAD');
  repo.write('tests/.env', 'B=2\nA=1\n');
  repo.write('tests/.env.bom', '\uFEFFA=1\n');
  repo.commit('Harmless');
  repo.git('switch', '--create', 'side', base);
  repo.git('merge', '--no-ff', '--no-commit', 'main');
  repo.write('merged', token('Ef5g'));
  repo.commit('Merge');
  const found = await leaksBeyond(repo.dir, [base], 'HEAD');
  assert.deepEqual(found.map((one) => one.split(' ')[0]).sort(), [...Object.keys(leaks), 'merged'].sort());
});

test('in a file that is named like a secret, any value of a secret-named key counts', () => {
  const secret = ['export API_KEY=x', '"password": "x",', '# TOKEN=x', 'db:5432:app:me:plum', 'DB=host=a;Password=x'];
  const harmless = ['A=1', 'TOKEN=', '# a note', '[test]', '}', 'AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE'];
  assert.deepEqual(linesWithSecrets([...secret, ...harmless].join('\r\n')), secret);
});

test("what the remote lacks is asked of it, and only the user's own push overrides the scan", () => {
  const repo = makeRepo({ 'tests/.env': 'TOKEN=old\n' });
  const remote = addRemote(repo);
  const asAgent = () => repo.cli(['branch', 'push'], { env: { OUROBOROS_TASK: 't' } });
  const identity = ['-c', 'user.name=Other', '-c', 'user.email=other@localhost'];
  remote('update-ref', 'refs/heads/main', remote(...identity, 'commit-tree', '-p', 'main', '-m', 'On', 'main^{tree}'));
  repo.git('switch', '--create', 'work');
  assert.match(asAgent().stdout, /Pushed work/);

  repo.write('ci.js', token('Cd4e'));
  repo.commit('Earlier');
  repo.git('update-ref', 'refs/remotes/origin/stale', 'HEAD');
  for (const { stderr } of [asAgent(), repo.cli(['branch', 'workflow', 'T-1', '--push'])])
    assert.match(stderr, /not pushed.*secret \(ci\.js in/);
  assert.doesNotMatch(remote('log', '--all', '--format=%s'), /Earlier/);
  assert.equal(repo.cli(['branch', 'push']).code, 0);
  assert.match(remote('log', '--all', '--format=%s'), /Earlier/);
});
