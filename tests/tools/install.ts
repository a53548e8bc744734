import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// npm may refuse to run install scripts, so the ones that put a host's binary in place are run by name.
const HOST_INSTALLERS = [
  'node_modules/@anthropic-ai/claude-code/install.cjs',
  'node_modules/opencode-ai/postinstall.mjs',
];
const STAMP = 'node_modules/.installed-lock.json';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
const lock = readFileSync('package-lock.json', 'utf8');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  console.error('Installing the hosts and the linter into tests/tools. This happens once.');
  const run = (command: string) => execSync(command, { stdio: ['ignore', 'ignore', 'inherit'] });
  run('npm install --no-save --ignore-scripts --no-audit --no-fund --loglevel=error');
  for (const installer of HOST_INSTALLERS) run(`node ${installer}`);
  writeFileSync(STAMP, lock);
}
