// Usage: npm test [-- FILTER...]. Runs the test files whose path contains any filter, or all of them.
// With --stress, the fault tests run at full length. With --quick, only the quick files run.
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

/** Most of the suite's time goes on starting hosts and the plugin. These do little of that, and need no host. */
const QUICK =
  `architecture detection/ evidence/ weakened/ requirements/ stuck/ workspace/ task/scratchpad improve/passing plans/formats
  gate/answers gate/completion gate/decide gate/signals cli/slash-arguments cli/task-file shipping/parsing
  workers/after-exit workers/failures workers/permissions packaging/skills`.split(/\s+/);
const all = testFiles('tests');
const filters = process.argv
  .slice(2)
  .filter((arg) => arg !== '--stress')
  .flatMap((arg) => (arg === '--quick' ? QUICK : normalize(arg)));
const unmatched = filters.find((filter) => !all.some((file) => file.includes(filter)));
if (unmatched) {
  console.error(`No test file has "${unmatched}" in its path. Name a folder or file under tests/.`);
  process.exit(2);
}

const files = filters.length ? all.filter((file) => filters.some((filter) => file.includes(filter))) : all;
// The long files go first, so that no core idles at the end.
const LONG = /^tests\/(hosts|packaging|release|faults|jobs)\//;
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
