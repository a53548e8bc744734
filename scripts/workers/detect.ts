import { HOST_NAMES } from '../../schemas/names.ts';
import { HOSTS, refuseUnknownHost } from '../hosts/index.ts';
import type { Launcher } from '../hosts/launcher.ts';
import { onPath } from '../workspace/child.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Settings } from '../workspace/settings.ts';

function fromArgv(argv: string[]): Launcher {
  return {
    name: argv[0] ?? '',
    host: 'argv',
    reportsCost: false,
    howToLogIn: '',
    command: ({ extraArgs }) => ({ argv: [...argv, ...extraArgs] }),
  };
}

/** With `auto`, the host that the work comes from, else the first that is installed. Undefined is the fallback. */
export async function detectLauncher(
  setting: Settings['launcher'],
  origin?: string | null,
): Promise<Launcher | undefined> {
  if (Array.isArray(setting)) return fromArgv(setting);
  const installed = HOSTS.filter(({ name }) => onPath(name));
  const wanted = installed.find(({ name }) => name === (setting === 'auto' ? origin : setting));
  const host = setting === 'auto' ? (wanted ?? installed[0]) : wanted;
  return (await host?.worker())?.launcher;
}

export async function requireLauncher(
  flag: string | undefined,
  settings: Settings,
  origin?: string | null,
): Promise<Launcher> {
  if (flag !== undefined) refuseUnknownHost(flag);
  const setting = flag ?? settings.launcher;
  const launcher = await detectLauncher(setting, origin);
  if (launcher) return launcher;
  if (setting === 'none') throw new UsageProblem('"launcher" is "none" in the settings. Change it, or give --host.');
  throw new Problem(
    `${setting === 'auto' ? `None of ${HOST_NAMES.join(', ')} is` : `${setting} is not`} on PATH. Install it, or set "launcher" in .ouroboros/config.json.`,
  );
}
