import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import type { ProcessId } from '../../schemas/process.ts';
import { errorCode } from './problem.ts';

const LINUX = process.platform === 'linux';

function namespace(): string | undefined {
  try {
    return LINUX ? readlinkSync('/proc/self/ns/pid') : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined for a process that is gone or a zombie. */
function startTime(pid: number): string | undefined {
  try {
    if (LINUX) {
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return /[ZX]/.test(fields[0] ?? 'X') ? undefined : fields[19];
    }
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return undefined;
  }
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  const ps = spawnSync('ps', ['-o', 'stat=,lstart=', '-p', String(pid)], { encoding: 'utf8', env });
  if (ps.error) return 'unknown';
  const [, state = 'Z', started] = /^\s*(\S+)\s+(\S(?:.*\S)?)/.exec(ps.stdout) ?? [];
  return state.startsWith('Z') ? undefined : started;
}

export function identify(pid: number | undefined): ProcessId | null {
  const started = pid && Number.isInteger(pid) && pid > 0 ? startTime(pid) : undefined;
  return pid && started ? { pid, started, namespace: namespace() } : null;
}

/** A process that can't be seen from here is not taken for dead. */
export function isAlive(id: ProcessId): boolean {
  if (id.namespace && id.namespace !== namespace()) return true;
  const started = startTime(id.pid);
  return started === id.started || started === 'unknown';
}
