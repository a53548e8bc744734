import { homedir } from 'node:os';
import { join } from 'node:path';
import type { DoctorFacts } from '../host.ts';

export const facts: DoctorFacts = {
  tested: '2.1.358',
  minimum: '2.1.163',
  settings: (project) =>
    [process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'), join(project, '.claude')].flatMap((folder) => [
      join(folder, 'settings.json'),
      join(folder, 'settings.local.json'),
    ]),
  hooksOff: /"disableAllHooks"\s*:\s*true/,
};
