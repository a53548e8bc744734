import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { changesBetween } from '../../scripts/evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../../scripts/evidence/tree/fingerprint.ts';
import { patchBetween } from '../../scripts/evidence/tree/patch.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { makeRepo, scratch } from '../rig/repo.ts';

const sourceAt = (dir) => ({ repo: requireRepo(dir), objects: scratch(), outputs: [] });
const FILES = { a: 'one\n', 'lib/b': 'two\n' };

function project(files = FILES, options = {}) {
  const repo = makeRepo(files, options);
  const source = sourceAt(repo.dir);
  const at = (path) => join(repo.dir, path);
  const remove = (path) => fs.rmSync(at(path), { recursive: true, force: true });
  const print = () => fingerprint(source);
  const changedBy = async (action) => {
    const before = await print();
    action();
    return (await changesBetween(source, before, await print())).map(({ path }) => path);
  };
  return { ...repo, source, at, remove, print, changedBy };
}

function withSubmodule() {
  const repo = project();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', makeRepo({ inner: '1' }).dir, 'sub');
  repo.commit();
  return repo;
}

test('an edit of the same size in the same second as the index is seen', async () => {
  const repo = project();
  const backdate = (path) => fs.utimesSync(repo.at(path), 1e9, 1e9);
  repo.git('config', 'core.trustctime', 'false');
  backdate('a');
  repo.git('add', 'a');
  backdate('.git/index');
  repo.write('new', 'x');
  repo.remove('lib');
  const edit = () => {
    repo.write('a', 'uno\n');
    backdate('a');
  };
  assert.deepEqual(await repo.changedBy(edit), ['a']);
});

test('staging, committing and amending keep the fingerprint', async () => {
  const repo = project();
  repo.write('a', 'edited');
  repo.write('new/deep/file', '');
  repo.remove('lib');
  const edited = await repo.print();
  for (const step of ['add -N new', 'add -A', 'commit -m One', 'commit --amend -m Two', 'reset HEAD~']) {
    repo.git(...step.split(' '));
    assert.equal(await repo.print(), edited, step);
  }
});

test('modes and link targets count; ignored files and times do not', async () => {
  const repo = project({ ...FILES, '.gitignore': '*.log\n' });
  assert.deepEqual(await repo.changedBy(() => fs.chmodSync(repo.at('a'), 0o755)), ['a']);
  for (const target of ['a', 'lib', 'nowhere']) {
    repo.remove('link');
    assert.deepEqual(await repo.changedBy(() => fs.symlinkSync(target, repo.at('link'))), ['link']);
  }
  assert.deepEqual(await repo.changedBy(() => repo.write('x.log', 'x')), []);
  assert.deepEqual(await repo.changedBy(() => fs.utimesSync(repo.at('lib/b'), 5, 5)), []);
});

for (const flag of ['--no-assume-unchanged', '--assume-unchanged', '--skip-worktree']) {
  test(`edits and swaps of files, folders and links are seen under ${flag}`, async () => {
    const repo = project({ ...FILES, c: '3', 'd/e': '4' });
    repo.git('update-index', flag, 'a', 'lib/b', 'c', 'd/e');
    assert.deepEqual(await repo.changedBy(() => repo.write('c', 'edited')), ['c']);
    for (const path of ['a', 'lib', 'd']) repo.remove(path);
    repo.write('a/inner', 'x');
    repo.write('lib', 'y');
    fs.symlinkSync('a', repo.at('d'));
    const expected = project({ 'a/inner': 'x', lib: 'y', c: 'edited' });
    fs.symlinkSync('a', expected.at('d'));
    expected.commit();
    assert.equal(await repo.print(), expected.git('rev-parse', 'HEAD^{tree}'));
  });
}

test('files with awkward names count', async () => {
  const repo = project();
  const names = ['new\nline', 'tab\t"quote', '-rf', ':(glob)*', 'žluť', ' space '].map((name) => Buffer.from(name));
  // macOS refuses names that are not UTF-8.
  if (process.platform === 'linux') names.push(Buffer.from([0x66, 0xff, 0xfe]));
  for (const name of names) fs.writeFileSync(Buffer.concat([Buffer.from(repo.at('/')), name]), 'x');
  const before = await repo.print();
  repo.commit();
  assert.equal(before, repo.git('rev-parse', 'HEAD^{tree}'));
});

for (const path of ['nested', 'a']) {
  test(`edits are seen in a repository with no commit at ${path === 'a' ? 'a tracked' : 'a new'} path`, async () => {
    const repo = project();
    repo.remove(path);
    repo.git('init', path);
    for (const text of ['1', '22'])
      assert.deepEqual(await repo.changedBy(() => repo.write(`${path}/x`, text)), [`${path}/x`]);
  });
}

test('each edit in a submodule is seen, and undoing them restores the fingerprint', async () => {
  const repo = withSubmodule();
  const clean = await fingerprintOf(repo.source, 'HEAD');
  for (const text of ['2', '3'])
    assert.deepEqual(await repo.changedBy(() => repo.write('sub/inner', text)), ['sub/inner']);
  repo.write('sub/inner', '1');
  assert.equal(await repo.print(), clean);
  assert.deepEqual(await repo.changedBy(() => repo.git('submodule', 'deinit', '-f', 'sub')), []);
});

test('a submodule that is deleted, or replaced by plain files, is seen', async () => {
  const repo = withSubmodule();
  repo.remove('sub/.git');
  assert.deepEqual(await repo.changedBy(() => repo.write('sub/inner', '2')), ['sub/inner']);
  assert.deepEqual(await repo.changedBy(() => repo.remove('sub')), ['sub/inner']);
  assert.deepEqual(await repo.changedBy(() => repo.write('sub', 'file')), ['sub']);
});

for (const setup of [
  'sparse-checkout set other',
  'sparse-checkout set --sparse-index other',
  'update-index --split-index',
  'update-index --untracked-cache --index-version 4',
]) {
  test(`git ${setup} keeps the fingerprint and hides no edit`, async () => {
    const repo = project();
    assert.deepEqual(await repo.changedBy(() => repo.git(...setup.split(' '))), []);
    for (const path of ['a', 'lib/b', 'lib/c']) {
      assert.deepEqual(await repo.changedBy(() => repo.write(path, 'edited')), [path]);
    }
  });
}

test('a merge conflict counts by what is in the files', async () => {
  const repo = project();
  repo.git('switch', '-c', 'side');
  repo.write('a', 'side');
  repo.remove('lib');
  repo.commit();
  repo.git('switch', 'main');
  repo.write('a', 'main');
  repo.write('lib/b', 'main');
  repo.commit();
  assert.throws(() => repo.git('merge', 'side'));
  assert.deepEqual(await repo.changedBy(() => repo.write('a', 'both')), ['a']);
  assert.deepEqual(await repo.changedBy(() => repo.commit()), []);
});

test('a repository with no commit has a fingerprint that the first commit keeps', async () => {
  const repo = project({}, { commit: false });
  assert.equal(await repo.print(), await fingerprintOf(repo.source, null));
  assert.deepEqual(await repo.changedBy(() => repo.write('a', '1')), ['a']);
  assert.deepEqual(await repo.changedBy(() => repo.commit()), []);
});

test('a linked worktree has a fingerprint of its own', async () => {
  const repo = project();
  const linked = join(scratch(), 'linked');
  repo.git('worktree', 'add', linked);
  assert.equal(await fingerprint(sourceAt(linked)), await repo.print());
  assert.deepEqual(await repo.changedBy(() => repo.write(join(linked, 'a'), 'edited')), []);
  assert.notEqual(await fingerprint(sourceAt(linked)), await repo.print());
});

const contents = (dir) =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter((path) => fs.statSync(join(dir, path)).isFile())
    .map((path) => [path, fs.readFileSync(join(dir, path), 'base64')]);

test('nothing in the git folder is written, and a held index.lock is no obstacle', async () => {
  const repo = project();
  repo.git('config', 'core.splitIndex', 'true');
  repo.git('update-index', '--split-index', '--assume-unchanged', 'a');
  repo.write('.git/index.lock', '');
  const before = contents(repo.at('.git'));
  for (const path of ['a', 'new']) assert.deepEqual(await repo.changedBy(() => repo.write(path, 'x')), [path]);
  assert.deepEqual(contents(repo.at('.git')), before);
});

test('a large file counts, but is neither stored nor put in the patch', async () => {
  const repo = project();
  const start = await repo.print();
  for (const byte of [1, 2]) {
    assert.deepEqual(await repo.changedBy(() => repo.write('big', Buffer.alloc(2e6, byte))), ['big']);
  }
  const id = repo.git('hash-object', 'big');
  assert.equal(fs.existsSync(join(repo.source.objects, id.slice(0, 2), id.slice(2))), false);
  repo.write('a', 'uno\n');
  const { patch, omitted } = await patchBetween(repo.source, start, await repo.print());
  assert.match(patch, /^-one\n\+uno$/m);
  assert.deepEqual(omitted, ['big']);
});

test('.ouroboros/ is left out, even where it is committed', async () => {
  const repo = project({ ...FILES, '.ouroboros/config.json': '{}' });
  repo.write('.ouroboros/config.json', '{ }');
  repo.write('.ouroboros/notes', 'x');
  assert.equal(await repo.print(), await project().print());
  assert.equal(await repo.print(), await fingerprintOf(repo.source, 'HEAD'));
});

test('fingerprints are equal exactly when content is, whatever git was told', async () => {
  const path = fc.constantFrom('a', 'a/x', 'lib', 'lib/b');
  const edit = fc.record({ path, put: fc.constantFrom('one\n', 'two\n', 'executable', 'link', 'nothing') });
  const command = fc.oneof(
    fc.constantFrom('add -A', 'add -N .', 'commit -am x', 'commit --amend -m y', 'reset', 'stash -u', 'stash pop'),
    fc.tuple(fc.constantFrom('rm -r --cached', 'update-index --assume-unchanged'), path).map((all) => all.join(' ')),
  );
  const stat = (file) => fs.lstatSync(file, { throwIfNoEntry: false });
  const describe = (file) => {
    if (!stat(file)) return [];
    if (stat(file).isSymbolicLink()) return ['link'];
    if (stat(file).isFile()) return [`${stat(file).mode & 0o100} ${fs.readFileSync(file)}`];
    return fs.readdirSync(file).flatMap((name) => describe(join(file, name)).map((text) => `${name}: ${text}`));
  };
  const printOfContent = new Map();
  const contentOfPrint = new Map();
  const property = fc.asyncProperty(
    fc.array(fc.tuple(edit, command), { minLength: 5, maxLength: 8 }),
    async (steps) => {
      const repo = project();
      for (const [{ path, put }, command] of steps) {
        const [top] = path.split('/');
        if (!stat(repo.at(top))?.isDirectory()) repo.remove(top);
        repo.remove(path);
        if (top !== path) fs.mkdirSync(repo.at(top), { recursive: true });
        if (put === 'link') fs.symlinkSync('nowhere', repo.at(path));
        else if (put !== 'nothing')
          fs.writeFileSync(repo.at(path), put, { mode: put === 'executable' ? 0o755 : 0o644 });
        try {
          repo.git(...command.split(' '));
        } catch {
          // A command that git refuses in this state is one more state to fingerprint.
        }
        const names = fs.readdirSync(repo.dir).filter((name) => name !== '.git');
        const content = names.flatMap((name) => describe(repo.at(name)).map((text) => `${name}: ${text}`)).join();
        const print = await repo.print();
        assert.equal(print, printOfContent.get(content) ?? print);
        assert.equal(content, contentOfPrint.get(print) ?? content);
        printOfContent.set(content, print);
        contentOfPrint.set(print, content);
      }
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 8, endOnFailure: true });
});

test('a hurried fingerprint sees every edit, deletion and staging that a full one does', async () => {
  const repo = makeRepo({ a: '1', b: '1', '.ouroboros/config.json': '{}' });
  const source = { repo: requireRepo(repo.dir), objects: scratch(), outputs: [] };
  const steps = [
    () => {},
    () => repo.write('a', '2'),
    () => {},
    () => repo.write('a', '3'),
    () => repo.write('c', '1'),
    () => repo.git('rm', 'b'),
    () => repo.commit(),
    () => repo.git('update-index', '--assume-unchanged', 'a'),
    () => repo.write('a', '44'),
  ];
  for (const step of steps) {
    step();
    assert.equal(await fingerprint({ ...source, hurried: true }), await fingerprint(source), String(step));
  }
});
