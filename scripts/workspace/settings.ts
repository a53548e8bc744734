import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Settings } from '../../schemas/config.ts';
import { parseJson, parseYaml, refuseRepeatedKeys, validated } from './documents.ts';
import { namesIn, readText } from './files.ts';
import { isObject, withoutBlanks } from './objects.ts';
import { UsageProblem } from './problem.ts';
import { projectPath } from './repo.ts';
import { oneLine } from './text.ts';

export type { Settings };

type Group = 'limits' | 'stoppingPoint' | 'branch';
/** What the settings file itself says, before any default. */
export type WrittenSettings = Partial<Omit<Settings, Group>> & { [Key in Group]?: Partial<Settings[Key]> };

const MAX_BYTES = 256 * 1024;

const NAMES = ['config.json', 'config.yaml', 'config.yml'];
const FORMATS = String.raw`(?:\.(?:json[c5]?|ya?ml|toml|ini|txt|[cm]?[jt]s))`;
const NEAR_NAME = new RegExp(
  String.raw`^\.?(?:ouroboros|(?:ouroboros[.-])?(?:conf(?:igs?|iguration)?|cfg|settings?))(?:\.local)?${FORMATS}{0,2}\s?$`,
  'i',
);
const NEAR_NAME_AT_ROOT = new RegExp(String.raw`^\.?ouroboros(?:rc|[.-]config)?${FORMATS}$`, 'i');

/** To pass over such a file would drop its checks without a word. */
function refuseNearNames(root: string): void {
  const folder = projectPath(root);
  const inFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? namesIn(folder) : [];
  const near = inFolder.filter((name) => NEAR_NAME.test(name) && !NAMES.includes(name));
  const nearAtRoot = namesIn(root).filter(
    (name) => NEAR_NAME_AT_ROOT.test(name) && !/\.(?:txt|[cm]?[jt]s)$/.test(name),
  );
  const [path] = [...near.map((name) => join(folder, name)), ...nearAtRoot.map((name) => join(root, name))];
  if (!path) return;
  const right = projectPath(root, /\.ya?ml/i.test(basename(path)) ? 'config.yaml' : 'config.json');
  throw new UsageProblem(`${path} looks like settings, but is not read. Put its settings in ${right}, and remove it.`);
}

export function settingsFile(root: string): string | undefined {
  refuseNearNames(root);
  const found = NAMES.map((name) => projectPath(root, name)).filter(existsSync);
  if (found.length > 1) throw new UsageProblem(`Both ${found.join(' and ')} exist. Keep one of them.`);
  return found[0];
}

async function parsed(path: string): Promise<unknown> {
  const text = readText(path, MAX_BYTES) ?? '';
  if (path.endsWith('.json')) refuseRepeatedKeys(text, path);
  return path.endsWith('.json') ? parseJson(text, path) : parseYaml(text, path);
}

export async function readWrittenSettings(root: string): Promise<WrittenSettings> {
  const path = settingsFile(root);
  if (!path) return {};
  const written = withoutBlanks(await parsed(path)) as WrittenSettings;
  withDefaults(written, path);
  return written;
}

/** A blank means the same as no key. For these keys that turns a check off, which may not have been meant. */
export async function blankSettings(root: string): Promise<string[]> {
  const path = settingsFile(root);
  const value = path && (await parsed(path).catch(() => undefined));
  const { checks, coverage } = isObject(value) ? value : ({} as Record<string, unknown>);
  const blank = [
    ...Object.entries(isObject(checks) ? checks : {}).flatMap(([kind, command]) =>
      command === null ? `checks.${kind}` : [],
    ),
    ...(isObject(coverage) && coverage.minLines === null ? ['coverage.minLines'] : []),
  ];
  return blank.map(
    (key) => `Warning: "${oneLine(key)}" is blank in ${path}, so it sets no check. Give it a value, or remove it.`,
  );
}

export function withDefaults(written: WrittenSettings, source = 'The settings'): Settings {
  return validated('config', structuredClone(written), source);
}

export async function readSettings(root: string): Promise<Settings> {
  return withDefaults(await readWrittenSettings(root));
}
