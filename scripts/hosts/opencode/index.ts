import { homedir } from 'node:os';
import { join } from 'node:path';
import { PLUGIN } from '../../workspace/plugin.ts';
import type { Host } from '../host.ts';
import { ANY_HOST } from '../wording.ts';
import { adapter } from './adapter.ts';

export const opencode: Host = {
  name: 'opencode',
  adapter,
  session: { id: 'OUROBOROS_SESSION_ID' },
  wording: {
    ...ANY_HOST,
    askForReview: `start the \`${PLUGIN}:reviewer\` subagent with the task tool`,
    command: 'ouroboros',
  },
  worker: () => import('./worker.ts'),
  doctor: {
    tested: '1.19.5',
    settings: (project) =>
      [
        join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'opencode'),
        project,
        join(project, '.opencode'),
      ].flatMap((folder) => [join(folder, 'opencode.json'), join(folder, 'opencode.jsonc')]),
  },
};
