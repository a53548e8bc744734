// Detection reads CI files and task runners, so its code and libraries load only when it runs.
import { relative, sep } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import type { Detected } from './checks.ts';

export type { Detected } from './checks.ts';

/** The project's checks, with those of the package that holds `from`. Each command runs from the root. */
export async function detect(root: string, from = root): Promise<Detected> {
  const folder = relative(root, from).replaceAll(sep, '/');
  return (await import('./checks.ts')).detectFrom(root, !folder || /^\.\.(?:\/|$)|^\w:/.test(folder) ? '.' : folder);
}

/** Whether a program that the check starts isn't installed. It runs nothing, and says no when it can't tell. */
export const programIsMissing = async (root: string, { command }: Check) =>
  (await import('./installed.ts')).lacksProgram(root, command);

/** The beginnings of the commands that a headless worker may run in this project, with any arguments. */
export const toolsOf = async (root: string) => (await import('./tools.ts')).projectTools(root);

/** What gives a new worktree its dependencies. Each command runs from the root. */
export const installCommands = async (root: string) => (await import('./tools.ts')).installers(root);
