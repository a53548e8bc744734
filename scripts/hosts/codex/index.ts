import { homedir } from 'node:os';
import { join } from 'node:path';
import { PLUGIN } from '../../workspace/plugin.ts';
import type { Host } from '../host.ts';
import { ANY_HOST } from '../wording.ts';
import { adapter } from './adapter.ts';

export const codex: Host = {
  name: 'codex',
  adapter,
  session: { id: 'CODEX_SESSION_ID', private: /^CODEX_(?:SESSION|THREAD)_ID$/ },
  wording: { ...ANY_HOST, slashCommand: (name) => `$${PLUGIN}:${name}` },
  unnamedSubagents: true,
  worker: () => import('./worker.ts'),
  doctor: {
    tested: '0.177.3',
    settings: () => [join(process.env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml')],
    hooksOff: /^[ \t]*(codex_)?hooks\s*=\s*false/m,
    whenInstalled: "its hooks run only once they are trusted in Codex's terminal screen, again after each update",
  },
};
