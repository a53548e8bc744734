// Usage: npm test [-- FILTER...]. Runs the test files whose path contains any filter, or all of them.
// With --stress, the fault tests run at full length. With --quick, the files that need a real host are left out.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, normalize } from 'node:path';
import { launcher } from './rig/repo.ts';
import { bundleTests } from './tools/bundle-tests.ts';

// Node 20 expands no globs, and its own search would miss .ts files.
function testFiles(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testFiles(path);
    return path.endsWith('.test.ts') ? [path] : [];
  });
}

const NEEDS_A_HOST = /^tests\/(hosts\/|cli\/doctor\.|packaging\/(installed|ci-example)\.)/;
const quick = process.argv.includes('--quick');
const all = testFiles('tests').filter((file) => !quick || !NEEDS_A_HOST.test(file));
const filters = process.argv
  .slice(2)
  .filter((arg) => arg !== '--stress' && arg !== '--quick')
  .map(normalize);
const unmatched = filters.find((filter) => !all.some((file) => file.includes(filter)));
if (unmatched) {
  console.error(`No test file has "${unmatched}" in its path. Name a folder or file under tests/.`);
  process.exit(2);
}

const files = filters.length ? all.filter((file) => filters.some((filter) => file.includes(filter))) : all;
// The long files go first, so that no core idles at the end.
const LONG = /^tests\/(hosts|packaging|release|faults|branches)\//;
const bundles = await bundleTests(files.toSorted((a, b) => Number(LONG.test(b)) - Number(LONG.test(a))));
// Otherwise each of the first files would build the launcher's bundle.
spawnSync(process.execPath, [launcher, '--version']);
// One more than the cores, since a file spends part of its time waiting for a process to time out or end.
const concurrency = availableParallelism() + 1;
const flags = ['--enable-source-maps', '--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];
// Under an outer test runner, an inherited NODE_TEST_CONTEXT would turn failures into exit code 0.
const env = {
  ...process.env,
  NODE_TEST_CONTEXT: undefined,
  STRESS: process.argv.includes('--stress') ? '1' : undefined,
};
process.exitCode = spawnSync(process.execPath, [...flags, ...bundles], { stdio: 'inherit', env }).status ?? 1;
