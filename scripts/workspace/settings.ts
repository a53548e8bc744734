import { existsSync } from 'node:fs';
import type { Settings } from '../../schemas/config.ts';
import { parseJson, parseYaml, refuseRepeatedKeys, validated } from './documents.ts';
import { readText } from './files.ts';
import { isObject, withoutBlanks } from './objects.ts';
import { UsageProblem } from './problem.ts';
import { projectPath } from './repo.ts';
import { oneLine } from './text.ts';

export type { Settings };

type Group = 'limits' | 'stoppingPoint' | 'branch';
/** What the settings file itself says, before any default. */
export type WrittenSettings = Partial<Omit<Settings, Group>> & { [Key in Group]?: Partial<Settings[Key]> };

const MAX_BYTES = 256 * 1024;

export function settingsFile(root: string): string | undefined {
  const found = ['config.json', 'config.yaml', 'config.yml'].map((name) => projectPath(root, name)).filter(existsSync);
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
