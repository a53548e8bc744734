import { homedir } from 'node:os';
import { join } from 'node:path';
import type { DoctorFacts } from '../host.ts';

export const facts: DoctorFacts = {
  tested: '0.177.3',
  settings: () => [join(process.env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml')],
  hooksOff: /^[ \t]*(codex_)?hooks\s*=\s*false/m,
  whenInstalled: "its hooks run only once they are trusted in Codex's terminal screen, again after each update",
};
