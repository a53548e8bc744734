import { existsSync } from 'node:fs';
import type { Settings } from '../../schemas/config.ts';
import { parseJson, parseYaml, refuseRepeatedKeys, validated } from './documents.ts';
import { readText } from './files.ts';
import { withoutBlanks } from './objects.ts';
import { UsageProblem } from './problem.ts';
import { projectPath } from './repo.ts';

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

export async function readWrittenSettings(root: string): Promise<WrittenSettings> {
  const path = settingsFile(root);
  if (!path) return {};
  const text = readText(path, MAX_BYTES) ?? '';
  if (path.endsWith('.json')) refuseRepeatedKeys(text, path);
  const value = path.endsWith('.json') ? parseJson(text, path) : await parseYaml(text, path);
  const written = withoutBlanks(value) as WrittenSettings;
  withDefaults(written, path);
  return written;
}

export function withDefaults(written: WrittenSettings, source = 'The settings'): Settings {
  return validated('config', structuredClone(written), source);
}

export async function readSettings(root: string): Promise<Settings> {
  return withDefaults(await readWrittenSettings(root));
}
