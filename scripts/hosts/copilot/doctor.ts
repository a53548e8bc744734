import { join } from 'node:path';
import type { DoctorFacts } from '../host.ts';
import { copilotHome } from './session-log.ts';

export const facts: DoctorFacts = {
  tested: '1.0.102',
  settings: (project) => [
    ...['settings.json', 'config.json'].map((name) => join(copilotHome(), name)),
    ...['settings.json', 'settings.local.json'].map((name) => join(project, '.github', 'copilot', name)),
  ],
};
