import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readText } from '../workspace/files.ts';
import { PLUGIN, pluginRoot } from '../workspace/plugin.ts';
import { errorCode, Problem } from '../workspace/problem.ts';
import { enclosingRepos } from '../workspace/repo.ts';
import { joined } from '../workspace/text.ts';

const versionIn = (output: string) => /\d+\.\d+\.\d+/.exec(output)?.[0] ?? '0';
const isOlder = (version: string, than: string) => version.localeCompare(than, 'en', { numeric: true }) < 0;

export function atLeast(minimum: string, output: string): string {
  const version = versionIn(output);
  if (!isOlder(version, minimum)) return version;
  throw new Problem(`${version} is too old. Install ${minimum} or later.`);
}

interface HostFacts {
  tested: string;
  /** The first version that is known to have what the gate needs. */
  minimum?: string;
  /** The host's own settings files, for the user and for the project. */
  settings(project: string): string[];
  /** A setting that turns every hook off. */
  hooksOff?: RegExp;
  whenInstalled?: string;
}

const { env } = process;
const inEach = (folders: string[], names: string[]) => folders.flatMap((dir) => names.map((name) => join(dir, name)));

export const HOSTS: Record<string, HostFacts> = {
  claude: {
    tested: '2.1.358',
    minimum: '2.1.163',
    settings: (project) =>
      inEach(
        [env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'), join(project, '.claude')],
        ['settings.json', 'settings.local.json'],
      ),
    hooksOff: /"disableAllHooks"\s*:\s*true/,
  },
  opencode: {
    tested: '1.19.5',
    settings: (project) =>
      inEach(
        [join(env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'opencode'), project, join(project, '.opencode')],
        ['opencode.json', 'opencode.jsonc'],
      ),
  },
  codex: {
    tested: '0.177.3',
    settings: () => [join(env.CODEX_HOME ?? join(homedir(), '.codex'), 'config.toml')],
    hooksOff: /^\s*(codex_)?hooks\s*=\s*false/m,
    whenInstalled: "its hooks run only once they are trusted in Codex's terminal screen, again after each update",
  },
};

export async function probeHost(program: string, host: HostFacts): Promise<string> {
  let version: string;
  try {
    version = versionIn((await promisify(execFile)(program, ['--version'], { timeout: 20_000 })).stdout);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return 'not installed';
    throw error;
  }
  if (host.minimum) atLeast(host.minimum, version);
  const project = enclosingRepos(process.cwd())[0]?.root ?? process.cwd();
  const files = host.settings(project).map((path) => ({ path, text: readText(path) ?? '' }));
  const off = files.find(({ text }) => host.hooksOff?.test(text));
  if (off) throw new Problem(`${off.path} turns hooks off, and the gate with them. Remove that setting.`);
  const listed = files.find(({ text }) => text.includes(PLUGIN) || text.includes(pluginRoot));
  return joined(
    '; ',
    isOlder(version, host.tested) ? `${version}, older than the tested ${host.tested}` : version,
    listed
      ? `the plugin is listed in ${listed.path}`
      : `the plugin is not in its settings: see ${join(pluginRoot, 'docs', 'hosts.md')}`,
    listed && host.whenInstalled,
  );
}
