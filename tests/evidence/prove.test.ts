import '../workspace/isolate.ts';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { passed } from '../../scripts/evidence/baseline.ts';
import { prove } from '../../scripts/evidence/prove.ts';
import { fingerprint } from '../../scripts/evidence/tree/fingerprint.ts';
import { requireRepo } from '../../scripts/workspace/repo.ts';
import { makeRepo, scratch } from '../rig/repo.ts';

/** The command finds the number of its run, from 1, in $N. */
function project(command, files = {}, demand = {}) {
  const repo = makeRepo({ 'src/app.js': 'good\n', ...files });
  const source = { repo: requireRepo(repo.dir), objects: scratch(), outputs: [] };
  const logs = scratch();
  const counter = join(logs, 'runs');
  const checks = [{ kind: 'test', command: `printf x >>'${counter}'; N=$(($(wc -c <'${counter}'))); ${command}` }];
  return {
    ...repo,
    runs: () => readFileSync(counter).length,
    print: () => fingerprint(source),
    async prove() {
      const proof = await prove(source, { checks, logs, checkMs: 60_000, ...demand });
      source.outputs.push(...proof.outputs);
      const now = await fingerprint(source);
      return { ...proof, proven: proof.results.every((result) => passed(result) && result.tree === now) };
    },
  };
}

test('an earlier pass is never reused', async () => {
  const repo = project('grep -q good src/app.js');
  assert.ok((await repo.prove()).proven);
  assert.ok((await repo.prove()).proven);
  assert.equal(repo.runs(), 2);
  repo.write('src/app.js', 'bad\n');
  assert.equal((await repo.prove()).proven, false);
});

test('a failure is run again on the same tree', async () => {
  const repo = project('test $N = 2');
  assert.equal((await repo.prove()).proven, false);
  assert.ok((await repo.prove()).proven);
});

for (const [name, command] of Object.entries({
  'a stamp file': 'echo $N >stamp',
  'the same build output each run': 'mkdir -p dist; cp src/app.js dist/app.js',
  'a new file each run': 'echo x >run-$N.log',
  'a new script each run': 'mkdir -p dist; echo x >dist/app-170000000$N.js',
  'a script with a time in it': 'echo "// built 2024-01-01T10:00:0$N" >built.js',
})) {
  test(`a check that writes ${name} passes, and leaves the fingerprint as it was`, async () => {
    const repo = project(command);
    const start = await repo.print();
    const { proven, tree } = await repo.prove();
    assert.ok(proven);
    assert.equal(tree, start);
    assert.equal(repo.runs(), 2);
  });
}

for (const [name, path, command] of [
  ['reformats source', 'src/app.js', 'echo "good;" >src/app.js'],
  ['stamps a tracked file', 'stamp.txt', 'echo $N >stamp.txt'],
  ['stamps tracked source with the time', 'version.ts', 'echo "built = 170000000$N" >version.ts'],
]) {
  test(`a check that ${name} passes, and the file still counts`, async () => {
    const repo = project(command, { [path]: 'old\n' });
    assert.ok((await repo.prove()).proven);
    const before = await repo.print();
    repo.write(path, 'edited');
    assert.notEqual(await repo.print(), before);
  });
}

test('a pass on content that was swapped in and out again during the run is no pass', async () => {
  const swap =
    'if [ $N = 1 ]; then sleep 0.02; echo good >src/app.js; grep -q good src/app.js; s=$?; echo bad >src/app.js; exit $s; fi';
  const repo = project(`${swap}; grep -q good src/app.js`, { 'src/app.js': 'bad\n' });
  assert.equal((await repo.prove()).proven, false);
});

test('a check that breaks the source after passing fails', async () => {
  const { results } = await project('grep -q good src/app.js && echo bad >src/app.js').prove();
  assert.equal(results[0].outcome, 'failed');
});

for (const [name, edit] of Object.entries({
  'another file in each run': 'if [ $N = 1 ]; then echo x >notes.txt; else echo bad >src/app.js; fi',
  'the same file in each run': 'if [ $N = 1 ]; then echo good too; else echo bad; fi >src/app.js',
  'a number in each run': 'echo "good = $N" >src/app.js',
  'a new source file in each run': 'if [ $N = 1 ]; then echo x >src/cart.js; else echo x >src/total.js; fi',
  'a new source file, and then its content': 'if [ $N = 1 ]; then echo draft; else echo bad; fi >src/cart.js',
})) {
  test(`editing ${name} while the checks run proves nothing and hides nothing`, async () => {
    const { proven, moving, outputs } = await project(`grep -q good src/app.js && ${edit}`).prove();
    assert.deepEqual({ proven, outputs }, { proven: false, outputs: [] });
    assert.match(moving.join(), /^src\/\w+\.js$/);
  });
}

const lcov = (hits) => `SF:src/app.js\nDA:1,1\nDA:2,${hits}\nend_of_record\n`;
const coverage = { report: 'lcov.info', minLines: 80 };

test('a coverage report left from an earlier run proves nothing', async () => {
  const { proven, results } = await project('true', { 'lcov.info': lcov(1) }, { coverage }).prove();
  assert.equal(proven, false);
  assert.match(results[1].headline, /did not write lcov\.info/);
});

test('a fresh coverage report is held to the minimum', async () => {
  const repo = project('cat measured >lcov.info', { measured: lcov(0), '.gitignore': 'lcov.info' }, { coverage });
  const { proven, results } = await repo.prove();
  assert.equal(proven, false);
  assert.match(results[1].headline, /^50%/);
  repo.write('measured', lcov(1));
  assert.ok((await repo.prove()).proven);
});

test('a baseline that crashed is tried once more, and one that only failed is not', async () => {
  const cold = project('[ $N != 1 ] || kill -9 $$', {}, { isBaseline: true });
  assert.ok((await cold.prove()).proven);
  const red = project('false', {}, { isBaseline: true });
  await red.prove();
  assert.deepEqual([cold.runs(), red.runs()], [2, 1]);
});
