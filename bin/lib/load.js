// Loads an entry of the TypeScript sources from a bundle, which is made on first use and again when a source changes.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const root = path.resolve(__dirname, '../..');

const OWN_CACHE = path.join(root, 'node_modules', '.cache', 'ouroboros-loops');

/** FNV-1a, since loading node:crypto would slow every hook down. */
function hash(text) {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(36);
}

/** Changes whenever a source file does. */
function stamp(folder) {
  let sum = 0;
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = `${folder}/${entry.name}`;
    const stat = entry.isDirectory() ? undefined : fs.statSync(file);
    sum = (sum * 31 + (stat ? stat.ctimeMs + stat.size : stamp(file))) % 2 ** 42;
  }
  return sum;
}

function* cacheFolders() {
  yield OWN_CACHE;
  const caches = process.env.XDG_CACHE_HOME || path.join(require('node:os').homedir(), '.cache');
  yield path.join(caches, 'ouroboros-loops', hash(root));
}

function readIfThere(file, encoding) {
  try {
    return fs.readFileSync(file, encoding);
  } catch {
    return undefined;
  }
}

function keepBytecode(script, file) {
  const draft = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(draft, script.createCachedData());
    fs.renameSync(draft, file);
  } catch {
    fs.rm(draft, () => {});
  }
}

/** The scripts that had no bytecode, by the file to keep it in. */
const compiled = new Map();
process.on('exit', (code) => code || compiled.forEach(keepBytecode));

const libraries = {};

/** Each takes milliseconds to load, and the hook for a tool call seldom uses it. */
const LOADED_ON_USE = /^(?:@secretlint\/|node:(?:child_process|crypto|os|\w+\/promises)$)/;

/** What a bundle requires is one of Node's modules, or another bundle beside it. */
function requireFor(prefix, name) {
  const loaded = () => {
    if (!module.constructor.isBuiltin(name)) libraries[name] ??= runBundle(prefix, name, '');
    return libraries[name] ?? require(name);
  };
  return LOADED_ON_USE.test(name) ? new Proxy({}, { get: (_, key) => loaded()[key] }) : loaded();
}

/** Each `use` of a bundle keeps the bytecode that it needed, so that the next one of its kind compiles nothing. */
function runBundle(prefix, name, use) {
  const file = `${prefix}-${encodeURIComponent(name)}.js`;
  const source = readIfThere(file, 'utf8');
  if (!source) return undefined;
  const bytecode = `${file}.${hash(`${use} ${process.version}`)}.v8`;
  const cachedData = readIfThere(bytecode);
  const script = new vm.Script(source, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) compiled.set(bytecode, script);
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, bundle.exports, (other) => requireFor(prefix, other));
  return bundle.exports;
}

function build(folder, key) {
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch {
    return;
  }
  const args = ['--import', 'tsx', 'scripts/workspace/bundle.ts', folder, key];
  require('node:child_process').spawnSync(process.execPath, args, { cwd: root, stdio: 'ignore', timeout: 120_000 });
}

/** Names the bundles of today's sources. */
function keyFor(use) {
  const release = hash(`${root} ${fs.statSync(path.join(root, 'package.json')).ctimeMs}`);
  // Tool calls come all the time and can complete nothing, so the last bundle of this release will do for them.
  const latest = /^PostTool/.test(use) ? readIfThere(path.join(OWN_CACHE, 'latest'), 'utf8') : undefined;
  if (latest?.startsWith(`${release}_`)) return latest;
  const stamps = ['hooks', 'schemas', 'scripts'].map((name) => stamp(path.join(root, name)));
  return `${release}_${hash(`${stamps}`)}`;
}

async function loadOnce(entry, use) {
  const key = keyFor(use);
  const cachedIn = (folder) => runBundle(path.join(folder, key), path.basename(entry), use);
  for (const folder of cacheFolders()) {
    const bundle = cachedIn(folder);
    if (bundle) return bundle;
  }
  await require('./dependencies.js').install({ again: false });
  for (const folder of cacheFolders()) {
    build(folder, key);
    const bundle = cachedIn(folder);
    if (bundle) return bundle;
  }
  // With nowhere to keep a bundle, the sources are compiled at each start.
  (await import('tsx/esm/api')).register({ tsconfig: path.join(root, 'tsconfig.json') });
  return import(require('node:url').pathToFileURL(path.join(root, entry, 'main.ts')).href);
}

/** Codex replaces a git plugin's folder just after a session starts, which breaks an install that is under way. */
async function load(entry, use) {
  const folderId = () => fs.statSync(root).ino;
  const before = folderId();
  const loading = loadOnce(entry, use);
  await loading.catch(() => {});
  if (folderId() === before) return loading;
  await require('./dependencies.js').install({ again: true });
  return loadOnce(entry, use);
}

module.exports = { load };
