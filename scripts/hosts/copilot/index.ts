import { join } from 'node:path';
import { PLUGIN } from '../../workspace/plugin.ts';
import type { Host } from '../host.ts';
import { ANY_HOST } from '../wording.ts';
import { adapter } from './adapter.ts';
import { copilotHome } from './session-log.ts';

export const copilot: Host = {
  name: 'copilot',
  adapter,
  session: {
    id: 'COPILOT_AGENT_SESSION_ID',
    private: /^(?:COPILOT_(?:AGENT_SESSION_ID|PROJECT_DIR|PLUGIN_\w+)|OUROBOROS_(?:PERMISSIONS|WORKER_PLUGIN))$/,
  },
  wording: { ...ANY_HOST, askForReview: `start the \`${PLUGIN}:reviewer\` agent with the task tool, and wait for it` },
  worker: () => import('./worker.ts'),
  doctor: {
    tested: '1.0.102',
    settings: (project) => [
      ...['settings.json', 'config.json'].map((name) => join(copilotHome(), name)),
      ...['settings.json', 'settings.local.json'].map((name) => join(project, '.github', 'copilot', name)),
    ],
  },
};
