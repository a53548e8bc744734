import { homedir } from 'node:os';
import { join } from 'node:path';
import type { DoctorFacts } from '../host.ts';

export const facts: DoctorFacts = {
  tested: '1.19.5',
  settings: (project) =>
    [
      join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'opencode'),
      project,
      join(project, '.opencode'),
    ].flatMap((folder) => [join(folder, 'opencode.json'), join(folder, 'opencode.jsonc')]),
};
