// A worker's permissions. In OpenCode the last rule that matches wins, so rules of ours would either lift the user's
// denials or be lifted by them. Ours are judged here instead, before the user's own.
import type { Config, Rules } from './api.ts';

const EDITING = ['edit', 'write', 'multiedit', 'patch', 'apply_patch'];

const patternsOf = (rule: Rules[string] = {}) => (typeof rule === 'string' ? { '*': rule } : rule);

/** Nobody is there to answer a rule that asks before every command or edit, and our list takes its place. */
function stopAsking(rules: Rules, inherited: Rules = {}): void {
  for (const tool of ['bash', 'edit']) {
    const { '*': fallback = rules['*'], ...specific } = patternsOf(rules[tool]);
    if (fallback === 'ask') rules[tool] = { '*': 'allow', ...patternsOf(inherited[tool]), ...specific };
  }
}

export function configureWorker(config: Config): void {
  if (!process.env.OUROBOROS_PERMISSIONS) return;
  config.permission ??= {};
  config.permission.webfetch ??= 'deny';
  config.permission.external_directory ??= 'deny';
  stopAsking(config.permission);
  for (const { permission } of Object.values(config.agent ?? {}))
    if (permission) stopAsking(permission, config.permission);
}

/** Throwing is how a plugin stops a call. A failure to judge one stops it too. */
async function refuse({ tool }: { tool: string }, { args }: { args: { command?: string } }): Promise<void> {
  if (!process.env.OUROBOROS_PERMISSIONS) return;
  if (process.env.OUROBOROS_READ_ONLY && EDITING.includes(tool))
    throw new Error(`A ${process.env.OUROBOROS_ROLE} may not edit files.`);
  if (tool !== 'bash') return;
  // OpenCode has no sandbox. A reviewer is spared this, since the checks that it runs may redirect.
  const isPlanner = process.env.OUROBOROS_READ_ONLY && process.env.OUROBOROS_ROLE === 'lead';
  if (isPlanner && (await import('../../../workspace/shell.ts')).redirectsToFile(String(args.command)))
    throw new Error('A planner may not write to a file.');
  const refusal = (await import('../../rules.ts')).refusalOf(String(args.command));
  if (refusal) throw new Error(refusal);
}

export const workerHooks = { config: async (config: Config) => configureWorker(config), 'tool.execute.before': refuse };
