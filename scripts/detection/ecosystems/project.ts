import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '../../../schemas/checks.ts';
import { CHECK_KINDS, type CheckKind } from '../../../schemas/names.ts';
import { MB, namesIn, readText } from '../../workspace/files.ts';

export interface Project {
  root: string;
  has(...names: string[]): boolean;
  read(name: string): string;
  list(folder: string): string[];
}

export const WINDOWS = process.platform === 'win32';

export function projectAt(...path: string[]): Project {
  const root = join(...path);
  const stat = (name: string) => (existsSync(join(root, name)) ? statSync(join(root, name)) : undefined);
  return {
    root,
    has: (...names) => names.some((name) => stat(name)?.isFile()),
    read: (name) => (stat(name)?.isFile() && readText(join(root, name), 8 * MB)) || '',
    list: (folder) => (folder === '.' || stat(folder)?.isDirectory() ? namesIn(join(root, folder)) : []),
  };
}

export function checks(commands: Partial<Record<CheckKind, string>>): Check[] {
  return CHECK_KINDS.flatMap((kind) => (commands[kind] ? { kind, command: commands[kind] } : []));
}

export const subcommands = (program: string, names: string) => names.split(' ').map((name) => `${program} ${name}`);
