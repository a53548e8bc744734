import assert from 'node:assert/strict';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { requestPage } from '../../scripts/shipping/request-page.ts';
import { identify } from '../../scripts/workspace/liveness.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { addRemote, folderOf } from '../rig/github.ts';
import { brokenProject, makeRepo } from '../rig/repo.ts';
import { eventually, inBackground } from '../rig/scripted-agent.ts';

async function completed(files = {}, before = (_) => {}) {
  const repo = brokenProject(files);
  before(repo);
  const session = chat(repo);
  await session.start('Fix add --check "node add.test.js"');
  repo.write('add.js', FIXED);
  await session.review();
  await session.stop(DONE);
  const branch = (...args) => repo.cli(['branch', ...args]);
  return { repo, branch, draft: (id = 'fix-add') => repo.read(repo.json(['branch', 'pr-draft', id]).path) };
}

const subjects = (repo) => repo.git('log', '--format=%s', 'main..').split('\n');

test('commit groups the work, and names what it leaves out', async () => {
  const { repo, branch, draft } = await completed({}, (repo) => {
    repo.write('mine.txt', 'staged before the task');
    repo.git('add', 'mine.txt');
  });
  const secrets = { '.env': 'A=1', 'key.js': `'AKIA${'A'.repeat(16)}'` };
  for (const [path, text] of Object.entries({ ...secrets, '.env.example': 'A=', 'README.md': 'Docs', '-[x]*.js': '' }))
    repo.write(path, text);
  repo.git('rm', '--quiet', 'add.test.js');
  repo.cli(['report', '--html', 'report.html']);
  assert.match(branch('create', 'fix-add').stdout, /arm\/session-1\/fix-add-\d{14}/);
  const { stdout } = repo.cli(['branch', 'commit', 'fix-add'], { env: { GIT_AUTHOR_NAME: 'From the environment' } });

  assert.match(stdout, /before the task.*: mine\.txt[\s\S]*secret: \.env, key\.js/);
  assert.deepEqual(subjects(repo), [
    'docs: Fix add',
    'chore: checkpoint of Fix add',
    'chore: checkpoint the build and dependencies',
  ]);
  assert.equal(repo.git('log', '-1', '--format=%an'), 'From the environment');
  assert.equal(repo.git('status', '--porcelain'), 'A  mine.txt\n?? .env\n?? key.js\n?? report.html');
  assert.match(branch('commit', 'fix-add').stdout, /nothing to commit/);
  assert.doesNotMatch(draft(), /passe[sd]|approved/);
  assert.match(draft(), /changed since they were judged[\s\S]*add\.test\.js:\d+ deleted test/);
});

test('commit signs as the user has set up, and keeps the work when signing fails', async () => {
  const { repo, branch } = await completed();
  const signer = `${repo.dir}/.git/signer`;
  repo.write(signer, '#!/bin/sh\ncat >/dev/null; exit 2');
  chmodSync(signer, 0o755);
  repo.git('config', 'commit.gpgSign', 'true');
  repo.git('config', 'gpg.program', signer);
  branch('create', 'fix-add');
  assert.match(branch('commit', 'fix-add').stderr, /failed to sign/);
  assert.deepEqual([repo.read('add.js'), repo.git('log', 'main..')], [FIXED, '']);

  repo.write(signer, '#!/bin/sh\ncat >/dev/null; printf "\\n[GNUPG:] SIG_CREATED \\n" >&2; echo the-signature');
  assert.equal(branch('commit', 'fix-add').code, 0);
  assert.match(repo.git('cat-file', 'commit', 'HEAD'), /^gpgsig the-signature$/m);
});

test("the draft follows the repository's template and gives the evidence for its commit", async () => {
  const template =
    '## Description\r\n<!--\r\n## What\r\n-->\r\n## How was it tested?\r\n## Checklist\r\n- [ ] Tests pass\r\n';
  const { repo, branch, draft } = await completed({ '.github/PULL_REQUEST_TEMPLATE.md': template });
  branch('workflow', 'fix-add', '--draft', '--title', '--help me');
  assert.deepEqual(subjects(repo), ['fix: Fix add']);
  const order = [
    '# --help me',
    '-->\n\nFix add',
    'tested?',
    '`node add.test.js` passes',
    'Review approved',
    '`add.js` +1 -1',
    '- [ ] Tests pass',
    'fix: Fix add',
  ];
  const text = draft();
  const places = order.map((part) => text.indexOf(part));
  assert.deepEqual(
    places,
    places.filter((place) => place >= 0).sort((a, b) => a - b),
    text,
  );
});

test('a dry run changes nothing; after each failure the work is kept and the same command goes on', async () => {
  const { repo, branch } = await completed();
  const workflow = (...flags) => branch('workflow', 'fix-add', '--push', '--draft', ...flags);
  const fails = (cause) =>
    assert.match(
      workflow().stderr,
      new RegExp(`${cause}[\\s\\S]*continue with: ouroboros branch workflow fix-add --push --draft`),
    );
  assert.match(workflow('--dry-run').stdout, /Would switch[\s\S]*Would commit[\s\S]*Would push/);
  assert.equal(repo.git('status', '-sb'), '## main\n M add.js');

  const hook = `${repo.dir}/.git/hooks/pre-commit`;
  repo.write(hook, '#!/bin/sh\necho lint says no; exit 1');
  chmodSync(hook, 0o755);
  fails('lint says no');
  assert.equal(repo.read('add.js'), FIXED);
  repo.write(hook, '#!/bin/sh\necho $$ >.git/new; mv .git/new .git/pid; sleep 20; touch .git/outlived');
  const { child } = inBackground(repo, ['branch', 'commit']);
  await eventually(() => existsSync(`${repo.dir}/.git/pid`));
  child.kill();
  await eventually(() => !identify(Number(repo.read('.git/pid'))));
  assert.equal(existsSync(`${repo.dir}/.git/outlived`), false);
  rmSync(hook);
  fails('no remote');
  const name = repo.git('branch', '--show-current');
  const remote = addRemote(repo);
  repo.git('commit', '--amend', '-m', 'Reworded');
  fails('rejected');
  assert.equal(branch('push', '--force').code, 0);
  assert.match(workflow().stdout, /compare\/main\.\.\.arm\//);
  assert.deepEqual([remote('log', '-1', '--format=%s', name), repo.git('branch').split('\n').length], ['Reworded', 2]);
  repo.git('branch', 'ouroboros/job');
  for (const guarded of ['main', 'ouroboros/job'])
    assert.match(branch('push', guarded, '--force').stderr, /never force-pushed/);
});

test('a ticket id works from the base branch, whose commits stay; without gh the address is given', () => {
  const repo = brokenProject();
  addRemote(repo, 'git@github.com:acme/shop.git');
  repo.commit('Local work');
  repo.write('add.js', FIXED);
  const { code, stdout } = repo.cli(['branch', 'workflow', '#42', '--push', '--create', '--message=-x'], {
    env: { PATH: folderOf('git') },
  });
  assert.equal(code, 0);
  assert.match(
    stdout,
    /arm\/local\/42-.*committed on main \(1 commit\) stays there[\s\S]*gh is not installed[\s\S]*https:\/\/github\.com\/acme\/shop\/compare/,
  );
  assert.deepEqual([subjects(repo), repo.git('log', '-1', '--format=%s', 'main')], [['-x'], 'Local work']);
  assert.match(repo.read(/draft: (.*)/.exec(stdout)[1]), /`npm test` has not been run/);
  repo.cli(['verify']);
  assert.match(repo.json(['branch', 'pr-draft', '#42']).body, /`npm test` passes/);
});

test('a merge in progress, a taken or unsafe name and a detached HEAD are refused; create rescues the last', () => {
  const repo = brokenProject();
  const refusal = (...args) => repo.cli(['branch', ...args]).stderr;
  repo.git('switch', '-c', 'taken');
  repo.commit('Theirs');
  repo.git('switch', 'main');
  repo.git('merge', '--no-ff', '--no-commit', 'taken');
  for (const command of ['create', 'commit', 'workflow'])
    assert.match(refusal(command, 'T-1'), /git merge is in progress/);
  repo.git('merge', '--abort');
  repo.write('add.js', FIXED);
  assert.match(refusal('create', 'T-1', '--name', 'taken'), /already exists/);
  for (const name of ['--name=-f', '--name=a..b', '--base=--orphan'])
    assert.match(refusal('create', 'T-1', name), /not a valid branch name/);
  repo.git('switch', '--detach');
  assert.match(refusal('commit', 'T-1') + refusal('push'), /detached[\s\S]*detached/);
  assert.equal(repo.cli(['branch', 'workflow', 'T-1', '--name', 'rescued']).code, 0);
  assert.equal(repo.git('show', 'rescued:add.js'), FIXED.trim());
});

test('the address that opens a request never holds credentials', () => {
  assert.equal(
    requestPage('https://me:token@github.com/a/b.git', 'main', 'x/y').url,
    'https://github.com/a/b/compare/main...x/y?expand=1',
  );
  assert.match(
    requestPage('ssh://git@gitlab.example.com:22/a/b/c.git', 'main', 'x').url,
    /^https:\/\/gitlab\.example\.com\/a\/b\/c\/-\/merge_requests\/new\?/,
  );
  for (const local of ['/srv/a.git', 'file:///srv/a.git', '../a'])
    assert.equal(requestPage(local, 'main', 'x'), undefined);
});

test('commit keeps what was untracked on purpose or only staged, handles type changes, and refuses conflicts', () => {
  const key = `AKIA${'A'.repeat(16)}`;
  const repo = brokenProject({ 'local.json': '{}', 'old-key.txt': key, 'becomes-folder': '', 'staged.txt': 'one' });
  repo.git('rm', '--quiet', '--cached', 'local.json');
  repo.git('rm', '--quiet', 'becomes-folder');
  const files = {
    '.gitignore': 'local.json',
    'local.json': key,
    'old-key.txt': '',
    'becomes-folder/a': '',
    'staged.txt': 'two',
    '.env~': '',
  };
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  repo.git('add', 'staged.txt');
  repo.write('staged.txt', 'one');
  assert.match(repo.cli(['branch', 'workflow', 'T-1']).stdout, /undone on disk: staged\.txt/);
  assert.equal(repo.git('status', '--porcelain'), 'MM staged.txt\n?? .env~');
  assert.deepEqual([repo.git('ls-tree', 'HEAD', 'local.json'), repo.git('show', ':staged.txt')], ['', 'two']);

  repo.write('staged.txt', 'mine');
  repo.git('stash');
  repo.write('staged.txt', 'theirs');
  repo.git('commit', '-am', 'Theirs');
  assert.throws(() => repo.git('stash', 'pop'));
  assert.match(repo.cli(['branch', 'commit', 'T-1']).stderr, /unresolved conflicts/);
});

test('the workflow works before the first commit, and keeps tokens out of the draft', () => {
  const repo = makeRepo({ 'a.js': '' }, { commit: false });
  const { path } = repo.json(['branch', 'workflow', 'T-1', '--draft', '--description', `ghp_${'a'.repeat(36)}`]);
  assert.match(repo.read(path), /\[redacted\][\s\S]*`a\.js`/);
});

test('the workflow pushes no commit that adds a secret', () => {
  const repo = makeRepo({ a: '1' });
  addRemote(repo);
  repo.git('switch', '-c', 'feature');
  repo.write('a', `ghp_${'Ab3d'.repeat(9)}`);
  repo.commit();
  const { stderr } = repo.cli(['branch', 'workflow', 'T-1', '--name', 'feature', '--push']);
  assert.match(stderr, /not pushed.*looks like a secret/);
});

for (const [file, shown] of [
  ['plan.md', true],
  ['helper.js', false],
  ['package.json', false],
]) {
  test(`the evidence is ${shown ? 'shown' : 'withheld'} if the request lacks the user's earlier ${file}`, async () => {
    const edited = (repo) => repo.write(file, file === 'package.json' ? `${repo.read(file)}\n` : '// Mine\n');
    const { branch, draft } = await completed({}, edited);
    assert.match(branch('workflow', 'fix-add').stdout, /Left out, as changed before the task/);
    const text = draft();
    assert.match(text, new RegExp(`## Not verified\n\n- .*${file}`));
    assert.equal(/`node add\.test\.js` passes\n- Review approved/.test(text), shown, text);
  });
}
