import { pluginRoot } from '../../workspace/plugin.ts';
import { type Launch, modelFlag } from '../launcher.ts';

const rules = (patterns: string[]) => patterns.map((pattern) => `Bash(${pattern})`);

export function command(launch: Launch) {
  const { reviewing, permissions, budgetUsd, extraArgs } = launch;
  const [allow, deny] = [rules(permissions.allowed), rules(permissions.denied)];
  if (reviewing) deny.push('Edit', 'Write', 'NotebookEdit');
  const budget = budgetUsd === null ? [] : ['--max-budget-usd', budgetUsd.toFixed(6)];
  return {
    argv: [
      ...['claude', '--print', '--verbose', '--output-format', 'stream-json', '--plugin-dir', pluginRoot],
      ...[
        '--permission-mode',
        reviewing ? 'default' : 'acceptEdits',
        '--settings',
        JSON.stringify({ permissions: { allow, deny } }),
      ],
      ...budget,
      ...modelFlag(launch),
      ...extraArgs,
    ],
  };
}
