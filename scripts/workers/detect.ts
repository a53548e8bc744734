import { onPath } from '../workspace/child.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Settings } from '../workspace/settings.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import type { Launcher } from './launcher.ts';
import { opencode } from './opencode.ts';

const HOSTS = [claude, opencode, codex];

function fromArgv(argv: string[]): Launcher {
  return {
    name: argv[0] ?? '',
    host: 'argv',
    reportsCost: false,
    howToLogIn: '',
    howToAllow: '',
    command: ({ task }) => ({ argv: [...argv, ...task.settings.launcherArgs] }),
  };
}

/** With `auto`, the host that the work comes from, else the first that is installed. Undefined is the fallback. */
export function detectLauncher(setting: Settings['launcher'] | string, origin?: string | null): Launcher | undefined {
  if (Array.isArray(setting)) return fromArgv(setting);
  const installed = HOSTS.filter(({ name }) => onPath(name));
  const wanted = installed.find(({ name }) => name === (setting === 'auto' ? origin : setting));
  return setting === 'auto' ? (wanted ?? installed[0]) : wanted;
}

export function requireLauncher(flag: string | undefined, settings: Settings, origin?: string | null): Launcher {
  const names = HOSTS.map(({ name }) => name);
  if (flag !== undefined && !names.includes(flag)) {
    throw new UsageProblem(`"${oneLine(flag)}" is not a host.${didYouMean(flag, names)} Hosts: ${names.join(', ')}.`);
  }
  const setting = flag ?? settings.launcher;
  const launcher = detectLauncher(setting, origin);
  if (launcher) return launcher;
  if (setting === 'none') throw new UsageProblem('"launcher" is "none" in the settings. Change it, or give --host.');
  throw new Problem(
    `${setting === 'auto' ? `None of ${names.join(', ')} is` : `${setting} is not`} on PATH. Install it, or set "launcher" in .ouroboros/config.json.`,
  );
}
