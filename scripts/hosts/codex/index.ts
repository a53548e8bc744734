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
  doctor: () => import('./doctor.ts'),
};
