import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { KINDS, projectAt, WINDOWS } from './ecosystems/project.ts';

export { type CheckKind, KINDS } from './ecosystems/project.ts';

export function detectChecks(root: string): Check[] {
  const project = projectAt(root);
  const found = ECOSYSTEMS.filter(({ lastResort }) => !lastResort).flatMap(({ detect }) => detect(project));
  const spare = ECOSYSTEMS.filter(({ lastResort }) => lastResort).flatMap(({ detect }) => detect(project));
  return KINDS.flatMap((kind) => {
    const ofKind = (check: Check) => check.kind === kind;
    return (found.some(ofKind) ? found : spare).filter(ofKind);
  });
}

export interface Detected {
  checks: Check[];
  notVerified: { command: string; why: string }[];
}

export async function detect(root: string, _from = root): Promise<Detected> {
  return { checks: detectChecks(root), notVerified: [] };
}

export async function programIsMissing(root: string, { command }: Check): Promise<boolean> {
  const [program = ''] = command.split(' ');
  const folders = program.includes('/') ? [root] : (process.env.PATH ?? '').split(delimiter);
  return !WINDOWS && program !== 'cd' && !folders.some((folder) => existsSync(join(folder, program)));
}

export async function toolsOf(root: string): Promise<string[]> {
  return detectChecks(root).map(({ command }) => command);
}

export async function installCommands(root: string): Promise<string[]> {
  return projectAt(root).has('package-lock.json') ? ['npm ci'] : [];
}
