// Usage: tsx tests/release/freeze.ts CHECKOUT. Writes the fixtures by running the release that is checked out there.
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { PLAN_SCENES } from './plan-scenes.ts';
import { projectFiles } from './project.ts';
import { SCENES } from './scenes.ts';
import { freeze, frozenPath } from './snapshot.ts';
import { flagsOf, tour } from './tour.ts';

const release = realpathSync(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
mkdirSync(dirname(frozenPath(version, 'any')), { recursive: true });
const parts = ['repo', 'chat', 'scripted-agent'].map((name) => import(join(release, `tests/rig/${name}.ts`)));
const rig = Object.assign({}, ...(await Promise.all(parts)));

for (const [name, play] of Object.entries({ ...SCENES, ...PLAN_SCENES })) {
  const repo = rig.makeRepo(projectFiles());
  await play({ ...rig, repo, session: rig.chat(repo) });
  const status = repo.json(['status']);
  const logs = status.tasks.map(({ id }) => [`log ${id}`, repo.json(['log', id])]);
  const shown = { status, ...Object.fromEntries(logs), 'state get': repo.json(['state', 'get']) };
  if (name in PLAN_SCENES) shown['status shop'] = repo.json(['status', 'shop']);
  freeze(frozenPath(version, name), repo, shown, release);
}

const keysOf = ({ properties = {} }, prefix = '') =>
  Object.entries(properties).flatMap(([key, inner]) => [`${prefix}${key}`, ...keysOf(inner, `${prefix}${key}.`)]);
const repo = rig.makeRepo();
const commands = [...repo.cli(['--help']).stdout.matchAll(/^ {2}(\S+(?: \S+)?) {2}/gm)].map(([, name]) => name);
const surface = {
  commands: Object.fromEntries(commands.map((name) => [name, flagsOf(repo, name)])),
  skills: readdirSync(join(release, 'skills')),
  agents: readdirSync(join(release, 'agents')),
  settings: keysOf((await import(join(release, 'schemas/config.ts'))).config),
  output: await tour(rig),
};
writeFileSync(frozenPath(version, 'interface'), stringify(surface));
