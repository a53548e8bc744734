// A scratch folder as one readable file, and back. Git objects are kept as text, so every id holds.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { parse, stringify } from 'yaml';
import { cleanEnv, makeRepo, pluginRoot } from '../rig/repo.ts';

export const RELEASES = ['0.1.0', '0.2.0'];
export const frozenPath = (release, name) => join(pluginRoot, 'tests/release', release, `${name}.yaml`);
/** Above every system's highest process id. */
const NO_PROCESS = 99_999_999;
const NOT_KEPT =
  /\/objects\/|\.git\/(hooks|info|logs|config|description|worktrees\/.*\/logs|ouroboros\/alive)|\/(index|\w+_(HEAD|EDITMSG))$/;
const TIME = /\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z/g;

function objectsIn(repo, folder) {
  const env = cleanEnv({ GIT_OBJECT_DIRECTORY: folder });
  const cat = (...args) => execFileSync('git', ['cat-file', ...args], { cwd: repo.dir, env, encoding: 'utf8' });
  const names = cat('--batch-all-objects', '--batch-check=%(objecttype) %(objectname)').match(/.+/g) ?? [];
  const own = (name) => existsSync(join(folder, name.split(' ')[1].replace(/^../, '$&/')));
  return Object.fromEntries(names.filter(own).map((name) => [name, cat('-p', name.split(' ')[1])]));
}

/** `shown` is what the release printed about this repository. */
export function freeze(file, repo, shown, releaseRoot) {
  const top = dirname(repo.dir);
  const paths = readdirSync(top, { recursive: true, encoding: 'utf8' }).sort();
  const kept = paths.filter((path) => statSync(join(top, path)).isFile() && !NOT_KEPT.test(path));
  const files = Object.fromEntries(kept.map((path) => [path, readFileSync(join(top, path), 'utf8')]));
  const stores = paths.filter((path) => path.endsWith('/objects'));
  const objects = Object.fromEntries(stores.map((path) => [path, objectsIn(repo, join(top, path))]));
  for (const path of kept.filter((one) => one.endsWith('.pid'))) files[path] = `${NO_PROCESS}\n`;
  const text = stringify({ frozenAt: Date.now(), shown, files, objects }, { lineWidth: 0, blockQuote: 'literal' })
    .replaceAll(top, '/SCRATCH')
    .replaceAll(releaseRoot, '/PLUGIN')
    .replace(/(\bpid"?: )\d+/g, `$1${NO_PROCESS}`)
    .replace(/pid:\[\d+\]/g, 'PID_NAMESPACE')
    .replace(/"wall": \d+/g, '"wall": WALL_CLOCK')
    .replace(/"steady": \d+/g, '"steady": STEADY_CLOCK');
  writeFileSync(file, text);
}

function looseObject(type, text) {
  const entry = ([, mode, id, name]) => [Buffer.from(`${Number(mode)} ${name}\0`), Buffer.from(id, 'hex')];
  const parts = type === 'tree' ? [...text.matchAll(/^(\d+) \w+ (\w+)\t(.*)$/gm)].flatMap(entry) : [Buffer.from(text)];
  const body = Buffer.concat(parts);
  return deflateSync(Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]));
}

/** The repository as if the release had left it a moment ago, with its processes gone. */
export function thaw(release, name) {
  const repo = makeRepo({}, { commit: false });
  const top = dirname(repo.dir);
  const stored = readFileSync(frozenPath(release, name), 'utf8');
  const age = Date.now() - Number(/^frozenAt: (\d+)/.exec(stored)[1]);
  const { shown, files, objects } = parse(
    stored
      .replace(TIME, (time) => new Date(Date.parse(time) + age).toISOString())
      .replaceAll('/SCRATCH', top)
      .replaceAll('/PLUGIN', pluginRoot)
      .replaceAll('PID_NAMESPACE', process.platform === 'linux' ? readlinkSync('/proc/self/ns/pid') : 'none')
      .replaceAll('WALL_CLOCK', String(Date.now()))
      .replaceAll('STEADY_CLOCK', String(process.hrtime.bigint() / 1_000_000n)),
  );
  for (const [path, text] of Object.entries<string>(files)) repo.write(join(top, path), text);
  for (const [folder, contents] of Object.entries(objects)) {
    mkdirSync(join(top, folder), { recursive: true });
    for (const [key, text] of Object.entries(contents)) {
      const [type, id] = key.split(' ');
      repo.write(join(top, folder, id.slice(0, 2), id.slice(2)), looseObject(type, text));
    }
  }
  const worktrees = Object.keys(files).filter((path) => path.endsWith('/.git'));
  for (const dir of [repo.dir, ...worktrees.map((path) => join(top, dirname(path)))])
    repo.git('-C', dir, 'reset', '--quiet');
  return { repo, shown };
}
