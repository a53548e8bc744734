import { homedir } from 'node:os';
import { join } from 'node:path';
import { PLUGIN } from '../../workspace/plugin.ts';
import type { Host } from '../host.ts';
import { ANY_HOST } from '../wording.ts';
import { adapter } from './adapter.ts';

export const claude: Host = {
  name: 'claude',
  adapter,
  session: {
    id: 'CLAUDE_CODE_SESSION_ID',
    pid: 'CLAUDE_PID',
    private: /^(?:CLAUDECODE|CLAUDE_(?:PID|PROJECT_DIR|PLUGIN_\w+|CODE_(?:SESSION_ID|ENTRYPOINT|CHILD_SESSION)))$/,
  },
  wording: {
    ...ANY_HOST,
    askForReview: `start the \`${PLUGIN}:reviewer\` subagent in the foreground`,
    command: 'ouroboros',
  },
  worker: () => import('./worker.ts'),
  doctor: {
    tested: '2.1.358',
    minimum: '2.1.163',
    settings: (project) =>
      [process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'), join(project, '.claude')].flatMap((folder) => [
        join(folder, 'settings.json'),
        join(folder, 'settings.local.json'),
      ]),
    hooksOff: /"disableAllHooks"\s*:\s*true/,
  },
};
