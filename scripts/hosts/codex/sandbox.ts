// Codex doesn't say when its sandbox stopped a command. With no network it also forbids loopback, and the sockets
// through which Node reads a child process.
import { field, type Outcome } from '../launcher.ts';

const SIGNS = [
  /\bEAI_AGAIN\b|\bENOTFOUND\b|Could not resolve host|failure in name resolution|nodename nor servname/i,
  /\b(?:connect|listen|spawn|spawnSync \S+) EPERM\b|\b(?:socket|bind): operation not permitted/i,
];

/** Codex reports a command as `SHELL -c 'LINE'`. */
const lineOf = (command: string) => command.replace(/^\S+ -l?c (['"]?)(.*)\1$/s, '$2');

export function noteCommand(item: unknown, outcome: Outcome): void {
  const line = lineOf(String(field(item, 'command')));
  const code = field(item, 'exit_code');
  outcome.activity = line;
  if (typeof code !== 'number') return;
  outcome.sandboxed = [...(outcome.sandboxed ?? []), { line, failed: code !== 0 }];
  // As in `npm test 2>&1 | tail`, whose exit code is that of `tail`.
  const mayHaveFailed = code !== 0 || line.includes('2>&1 |');
  const output = String(field(item, 'aggregated_output'));
  if (mayHaveFailed && SIGNS.some((sign) => sign.test(output))) outcome.denied.push({ call: line, by: 'sandbox' });
}
