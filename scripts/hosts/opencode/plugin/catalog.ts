// Registers the skills, commands and role agents, from the same Markdown that the other hosts read.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readText } from '../../../workspace/files.ts';
import { readFrontMatter } from '../../../workspace/front-matter.ts';
import { PLUGIN, pluginRoot } from '../../../workspace/plugin.ts';
import type { Config } from './api.ts';

/**
 * OpenCode puts a command's arguments into its template and then runs any !`command` in the result. A placeholder that
 * no argument fills keeps them out.
 */
const NO_ARGUMENTS = '$99999';

const read = (path: string) => readFrontMatter(readText(path) ?? '', path);

export async function register(config: Config): Promise<void> {
  const paths = [...(config.skills?.paths ?? [])];
  const commands: Record<string, object> = {};
  const agents: Record<string, object> = {};
  for (const name of readdirSync(join(pluginRoot, 'skills'))) {
    const folder = join(pluginRoot, 'skills', name);
    const { data, body } = await read(join(folder, 'SKILL.md'));
    const command = {
      description: data.description,
      template: `${body}\n\nThis skill's folder: ${folder}\n${NO_ARGUMENTS}`,
    };
    commands[`${PLUGIN}:${name}`] = command;
    // OpenCode would offer a user-only skill to the model.
    if (data['disable-model-invocation']) continue;
    paths.push(folder);
    commands[name] = command;
  }
  for (const file of readdirSync(join(pluginRoot, 'agents'))) {
    const { data, body } = await read(join(pluginRoot, 'agents', file));
    const name = `${PLUGIN}:${basename(file, '.md')}`;
    const readOnly = data.disallowedTools ? { permission: { edit: 'deny' } } : {};
    agents[name] = {
      description: data.description,
      mode: 'subagent',
      prompt: body,
      ...readOnly,
      ...config.agent?.[name],
    };
  }
  config.skills = { ...config.skills, paths };
  config.command = { ...commands, ...config.command };
  config.agent = { ...config.agent, ...agents };
}
