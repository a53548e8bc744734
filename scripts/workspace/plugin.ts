import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PLUGIN = 'ouroboros-loops';
export const pluginRoot = resolve(fileURLToPath(import.meta.url), '../../..');
export const launcherPath = join(pluginRoot, 'bin', 'ouroboros');

export function pluginVersion(): string {
  return (JSON.parse(readFileSync(join(pluginRoot, 'package.json'), 'utf8')) as { version: string }).version;
}
