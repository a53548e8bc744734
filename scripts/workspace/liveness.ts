import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ProcessId } from '../../schemas/process.ts';
import { errorCode } from './problem.ts';
import { enclosingRepos, statePath } from './repo.ts';

const LINUX = process.platform === 'linux';
const BEAT_MS = 500;
const SILENT_MS = 5000;
/** A process with this start time is known by its id alone. */
export const UNKNOWN_START = 'unknown';

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const namespace = () => attempt(() => readlinkSync('/proc/self/ns/pid'));
const boot = () => attempt(() => readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim());

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function stateAndStart(pid: number): (string | undefined)[] {
  if (LINUX) {
    // A sandbox may show the /proc of another namespace, where this number is someone else's.
    if (readlinkSync('/proc/self') !== String(process.pid)) return [];
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [fields[0], fields[19]];
  }
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  const ps = spawnSync('ps', ['-o', 'stat=,lstart=', '-p', String(pid)], { encoding: 'utf8', env, timeout: 5000 });
  const line = ps.stdout.trim();
  return line ? [line, line.replace(/^\S+\s+/, '')] : [];
}

/** Undefined for a process that is gone or a zombie. */
function startTime(pid: number): string | undefined {
  if (!exists(pid)) return undefined;
  const [state = '', started] = attempt(() => stateAndStart(pid)) ?? [];
  if (/^[ZX]/.test(state)) return undefined;
  return started ?? (exists(pid) ? UNKNOWN_START : undefined);
}

export function identify(pid: number | undefined): ProcessId | null {
  const started = pid && Number.isInteger(pid) && pid > 0 ? startTime(pid) : undefined;
  return pid && started ? { pid, started, namespace: namespace(), boot: boot() } : null;
}

function heartbeatPath(name: string): string | undefined {
  const repo = attempt(() => enclosingRepos(process.cwd())[0]);
  return repo && statePath(repo, 'alive', name);
}

let beating = false;

/**
 * The identity of a process that holds something, with a file that shows its life to other containers. We keep our
 * own file fresh. That of a child lasts until the child calls this too.
 */
export function holder(pid: number | undefined): ProcessId | null {
  const id = identify(pid);
  const heartbeat = id && heartbeatPath(`${id.boot}-${id.namespace}-${pid}-${id.started}`.replace(/[^\w-]/g, ''));
  if (!heartbeat) return id;
  const beat = () => attempt(() => writeFileSync(heartbeat, '.'));
  attempt(() => mkdirSync(dirname(heartbeat), { recursive: true }));
  beat();
  if (pid === process.pid && !beating) {
    beating = true;
    setInterval(beat, BEAT_MS).unref();
    process.on('exit', () => attempt(() => rmSync(heartbeat)));
  }
  return { ...id, heartbeat };
}

/** A container may have the repository at another path. */
const beats = (heartbeat: string) =>
  [heartbeat, heartbeatPath(basename(heartbeat))].some(
    (path) => path && Math.abs(Date.now() - (attempt(() => statSync(path).mtimeMs) ?? 0)) < SILENT_MS,
  );

/** A process that can't be seen from here lives as long as its heartbeat. Without one it is not taken for dead. */
export function isAlive(id: ProcessId): boolean {
  const otherBoot = Boolean(id.boot && id.boot !== (boot() ?? id.boot));
  if (otherBoot || (id.namespace && id.namespace !== namespace()))
    return id.heartbeat ? beats(id.heartbeat) : !otherBoot;
  const started = startTime(id.pid);
  return started !== undefined && (started === id.started || [started, id.started].includes(UNKNOWN_START));
}

/** Ids repeat: in a container, every worker may have the same one. */
export function isOurself({ pid, started, namespace, boot }: ProcessId): boolean {
  const self = identify(process.pid);
  return pid === self?.pid && started === self.started && namespace === self.namespace && boot === self.boot;
}
