import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Host } from '../hosts/host.ts';
import { readText } from '../workspace/files.ts';
import { PLUGIN, pluginRoot } from '../workspace/plugin.ts';
import { errorCode, Problem } from '../workspace/problem.ts';
import { enclosingRepos } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';

const versionIn = (output: string) => /(?<!\d)\d+\.\d+\.\d+/.exec(output)?.[0] ?? '0';
const isOlder = (version: string, than: string) => version.localeCompare(than, 'en', { numeric: true }) < 0;

export function atLeast(minimum: string, output: string): string {
  const version = versionIn(output);
  if (!isOlder(version, minimum)) return version;
  throw new Problem(`${version} is too old. Install ${minimum} or later.`);
}

export async function probeHost({ name: program, doctor: facts }: Host): Promise<string> {
  let version: string;
  try {
    version = versionIn((await promisify(execFile)(program, ['--version'], { timeout: 20_000 })).stdout);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return 'not installed';
    throw error;
  }
  if (facts.minimum) atLeast(facts.minimum, version);
  const project = enclosingRepos(process.cwd())[0]?.root ?? process.cwd();
  const files = facts.settings(project).map((path) => ({ path, text: readText(path) ?? '' }));
  const off = files.find(({ text }) => facts.hooksOff?.test(text));
  if (off) throw new Problem(`${off.path} turns hooks off, and the gate with them. Remove that setting.`);
  const listed = files.find(({ text }) => text.includes(PLUGIN) || text.includes(pluginRoot));
  return joined(
    '; ',
    isOlder(version, facts.tested) ? `${version}, older than the tested ${facts.tested}` : version,
    listed
      ? `the plugin is listed in ${listed.path}`
      : `the plugin is not in its settings: see ${join(pluginRoot, 'docs', 'hosts.md')}`,
    listed && facts.whenInstalled,
  );
}
