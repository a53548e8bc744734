import { pluginRoot } from '../../workspace/plugin.ts';
import { type Launch, modelFlag } from '../launcher.ts';
import { permissionFlags } from './permissions.ts';

export function command(launch: Launch) {
  const { budgetUsd, extraArgs } = launch;
  const budget = budgetUsd === null ? [] : ['--max-budget-usd', budgetUsd.toFixed(6)];
  return {
    argv: [
      ...['claude', '--print', '--verbose', '--output-format', 'stream-json', '--plugin-dir', pluginRoot],
      ...permissionFlags(launch),
      ...budget,
      ...modelFlag(launch),
      ...extraArgs,
    ],
  };
}
