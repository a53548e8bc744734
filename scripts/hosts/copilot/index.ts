import { PLUGIN } from '../../workspace/plugin.ts';
import type { Host } from '../host.ts';
import { ANY_HOST } from '../wording.ts';
import { adapter } from './adapter.ts';

export const copilot: Host = {
  name: 'copilot',
  adapter,
  session: {
    id: 'COPILOT_AGENT_SESSION_ID',
    private: /^(?:COPILOT_(?:AGENT_SESSION_ID|PROJECT_DIR|PLUGIN_\w+)|OUROBOROS_(?:PERMISSIONS|WORKER_PLUGIN))$/,
  },
  wording: { ...ANY_HOST, askForReview: `start the \`${PLUGIN}:reviewer\` agent with the task tool, and wait for it` },
  worker: () => import('./worker.ts'),
  doctor: () => import('./doctor.ts'),
};
