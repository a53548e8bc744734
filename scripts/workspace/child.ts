import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { awakeMs } from './awake.ts';
import { fitted } from './fitting.ts';

export interface ChildOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  input?: string;
  signal?: AbortSignal;
  /** Lets it finish even if we are killed, and tells its id. */
  outlivesUs?(pid: number | undefined): void;
  onOutput(chunk: Buffer, stream: 'stdout' | 'stderr'): void;
}

export interface Exit {
  /** Null when a signal ended it. 127 when it could not be started. */
  code: number | null;
  timedOut: boolean;
}

const WINDOWS = process.platform === 'win32';
const GRACE_SECONDS = 2;
const DRAIN_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs "$@" beside a watchdog that ends the whole process group once descriptor 3 closes. We hold the other end, so
 * that happens even when we are killed with SIGKILL. The outer subshell keeps it from being the program's child.
 */
const WATCHED = `( (trap '' TERM; read _ <&3; kill -s TERM 0; sleep ${GRACE_SECONDS}; kill -s KILL 0) </dev/null >/dev/null 2>&1 & )
exec "$@" 3<&-`;

function killGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { timeout: 30_000 });
    else process.kill(-pid, signal);
  } catch {}
}

/** The argv that runs a command line through the shell, with stderr in order among stdout. */
export function throughShell(command: string): string[] {
  return WINDOWS ? ['cmd.exe', '/d', '/s', '/c', `"${command}"`] : ['/bin/sh', '-c', `exec 2>&1; ${command}`];
}

/** Runs a program in a process group of its own, of which nothing outlives the call. */
export function runContained(
  argv: string[],
  { cwd, env, timeoutMs, input, signal, onOutput, outlivesUs }: ChildOptions,
) {
  const [program = '', ...args] = WINDOWS || outlivesUs ? argv : ['/bin/sh', '-c', WATCHED, 'ouroboros', ...argv];
  const child = spawn(program, args, {
    cwd,
    env,
    detached: !WINDOWS,
    windowsVerbatimArguments: program === 'cmd.exe',
    stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  outlivesUs?.(child.pid);
  child.stdin?.on('error', () => {}).end(input);
  child.stdout?.on('data', (chunk) => onOutput(chunk, 'stdout'));
  child.stderr?.on('data', (chunk) => onOutput(chunk, 'stderr'));

  return new Promise<Exit>((resolve) => {
    let timedOut = false;
    const timers: NodeJS.Timeout[] = [];
    const stop = () => {
      killGroup(child.pid, 'SIGTERM');
      timers.push(setTimeout(killGroup, GRACE_SECONDS * 1000, child.pid, 'SIGKILL'));
    };
    const deadline = awakeMs() + timeoutMs;
    // A timer runs on while the machine is frozen, so it may fire with time still left.
    const expire = () => {
      const left = deadline - awakeMs();
      timedOut = left <= 0;
      if (timedOut) stop();
      else timers.push(setTimeout(expire, Math.min(left, LONGEST_TIMER_MS)));
    };
    const finish = (code: number | null) => {
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      for (const stream of child.stdio) stream?.destroy();
      resolve({ code, timedOut });
    };
    expire();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    child.on('error', (error) => {
      onOutput(Buffer.from(`${error.message}\n`), 'stderr');
      finish(127);
    });
    child.on('exit', (code) => {
      for (const timer of timers) clearTimeout(timer);
      killGroup(child.pid, 'SIGKILL');
      // A daemon that left the group can hold the pipes open for ever.
      timers.push(setTimeout(finish, DRAIN_MS, code));
    });
    child.on('close', finish);
  });
}

export function onPath(program: string): boolean {
  const names = WINDOWS ? [`${program}.exe`, `${program}.cmd`] : [program];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .some((dir) => dir && names.some((name) => existsSync(join(dir, name))));
}

/**
 * Ours, less what is set when we run inside a git hook, and would point git away from the folder that we name. It is
 * fitted to `root`, if that is one of our worktrees.
 */
export function childEnvironment(root?: string): NodeJS.ProcessEnv {
  const env = root ? fitted(process.env, root) : { ...process.env };
  for (const name of ['DIR', 'WORK_TREE', 'INDEX_FILE', 'COMMON_DIR', 'OBJECT_DIRECTORY']) delete env[`GIT_${name}`];
  return env;
}
