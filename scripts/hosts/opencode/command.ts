import { pathToFileURL } from 'node:url';
import { parseJson } from '../../workspace/documents.ts';
import { isObject } from '../../workspace/objects.ts';
import { pluginRoot } from '../../workspace/plugin.ts';
import { type Launch, list, modelFlag } from '../launcher.ts';

export function command(launch: Launch) {
  const parsed = parseJson(process.env.OPENCODE_CONFIG_CONTENT || '{}', 'OPENCODE_CONFIG_CONTENT');
  const theirs = isObject(parsed) ? parsed : {};
  const { allowed, denied } = launch.permissions;
  // The last rule that matches wins, and a repeated key would keep its first place.
  const bash = Object.fromEntries([
    ['*', 'deny'],
    ...allowed.filter((pattern) => !denied.includes(pattern)).map((pattern) => [pattern, 'allow']),
    ...denied.map((pattern) => [pattern, 'deny']),
  ]);
  const permission = {
    edit: launch.reviewing ? 'deny' : 'allow',
    bash,
    webfetch: 'deny',
    external_directory: 'deny',
  };
  const config = { permission, ...theirs, plugin: [...list(theirs.plugin), pathToFileURL(pluginRoot).href] };
  return {
    argv: ['opencode', 'run', '--format', 'json', ...modelFlag(launch), ...launch.extraArgs],
    env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
  };
}
