import { pathToFileURL } from 'node:url';
import { parseJson } from '../../workspace/documents.ts';
import { isObject } from '../../workspace/objects.ts';
import { pluginRoot } from '../../workspace/plugin.ts';
import { Problem } from '../../workspace/problem.ts';
import { type Launch, list, modelFlag } from '../launcher.ts';

export function command(launch: Launch) {
  const withoutPlugin = launch.extraArgs.find((arg) => /^--(?:pure|attach)(?:=|$)/.test(arg));
  if (withoutPlugin) {
    throw new Problem(
      `With ${withoutPlugin}, OpenCode would not load the plugin that applies a worker's permissions. Remove it from "launcherArgs".`,
    );
  }
  const parsed = parseJson(process.env.OPENCODE_CONFIG_CONTENT || '{}', 'OPENCODE_CONFIG_CONTENT');
  const theirs = isObject(parsed) ? parsed : {};
  const config = {
    ...theirs,
    plugin: [...list(theirs.plugin), pathToFileURL(pluginRoot).href],
    // Otherwise the run ends at the first call that would need approval.
    experimental: { ...(isObject(theirs.experimental) && theirs.experimental), continue_loop_on_deny: true },
  };
  return {
    argv: ['opencode', 'run', '--format', 'json', ...modelFlag(launch), ...launch.extraArgs],
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      OUROBOROS_READ_ONLY: launch.reviewing ? '1' : undefined,
      OPENCODE_PURE: undefined,
      OUROBOROS_PERMISSIONS: JSON.stringify(launch.permissions),
    },
  };
}
