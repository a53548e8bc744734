// Hosts may install the plugin without node_modules, so it installs its own dependencies.
const fs = require('node:fs');
const path = require('node:path');

const root = path.resolve(__dirname, '../..');
const LOCK = path.join(root, '.installing');
const LIMIT_MS = 180_000;

function missingDependencies() {
  const { dependencies } = require(path.join(root, 'package.json'));
  const present = (name) => module.paths.some((dir) => fs.existsSync(path.join(dir, name, 'package.json')));
  return Object.keys(dependencies).filter((name) => !present(name));
}

function isLocked() {
  const taken = fs.statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.abs(Date.now() - taken) < LIMIT_MS;
}

/** Several hooks can miss the dependencies at once, so one takes a lock and the others wait. */
async function install({ again }) {
  while (isLocked()) await require('node:timers/promises').setTimeout(100);
  if (!again && missingDependencies().length === 0) return;
  const verb = fs.existsSync(path.join(root, 'package-lock.json')) ? 'ci' : 'install';
  const args = [verb, '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  let cause;
  try {
    if (!isLocked()) fs.rmSync(LOCK, { recursive: true, force: true });
    fs.mkdirSync(LOCK);
    if (process.stderr.isTTY) console.error(`Installing the plugin's dependencies in ${root}, once.`);
    const options = { cwd: root, timeout: LIMIT_MS, encoding: 'utf8', shell: process.platform === 'win32' };
    const npm = require('node:child_process').spawnSync('npm', args, options);
    fs.rmSync(LOCK, { recursive: true, force: true });
    if (npm.status === 0) return;
    cause = npm.error?.message ?? npm.stderr.trim().split('\n')[0];
  } catch (error) {
    if (error.code === 'EEXIST') return install({ again });
    cause = error.message;
  }
  throw new Error(
    `its dependencies could not be installed (${cause}), so the gate is off. To mend it, run: cd "${root}" && npm ${args.join(' ')}`,
  );
}

module.exports = { install, missingDependencies };
