import { type ChildProcess, spawn } from 'node:child_process';
import { errorCode, Problem } from './problem.ts';
import { clip } from './text.ts';

export interface GitOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** `latin1` carries file names that are not UTF-8 through unharmed. */
  encoding?: 'utf8' | 'latin1';
}

export interface GitResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

const LONGEST_MS = 10 * 60_000;
const SLOW_MS = 2000;

/** How to end each call that is under way, and when it began. */
const running = new Map<(why: string) => void, number>();

/** For when the work has been called off. A quick call may still be needed to wind it up. */
export function endSlowGit(): void {
  for (const [giveUp, began] of running) if (Date.now() - began > SLOW_MS) giveUp('was stopped by a cancel.');
}

/** Git doesn't end a filter or a file monitor that it has started. */
async function endWithChildren(child: ChildProcess): Promise<void> {
  // Once git has ended, its id may be another's.
  if (!child.pid || (child.exitCode ?? child.signalCode) !== null) return;
  try {
    const { pidtree } = await import('pidtree');
    for (const pid of await pidtree(child.pid)) process.kill(pid);
  } catch {
    // They have ended meanwhile, or there is no `ps` to find them with.
  }
  child.kill();
}

export const gitNotStarted = (cwd: string) =>
  new Problem(`git could not be started in ${cwd}. Check that git is on PATH and the folder exists.`);

/** Set when we run inside a git hook, and would point git away from the folder that we name. */
const REDIRECTING = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_OBJECT_DIRECTORY'];

export function gitEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of REDIRECTING) delete env[name];
  return env;
}

export function tryGit(
  cwd: string,
  args: string[],
  { env, input, encoding = 'utf8' }: GitOptions = {},
): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', args, {
      cwd,
      env: { ...gitEnvironment(), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
    const out: Buffer[] = [];
    const err: Buffer[] = [];
    child.stdout?.on('data', (chunk) => out.push(chunk));
    child.stderr?.on('data', (chunk) => err.push(chunk));
    child.stdin?.on('error', () => {}).end(input, encoding);
    // A filter or a file monitor that hangs would hold git, and its own children would keep the pipes open.
    const giveUp = async (why: string) => {
      child.off('close', finish);
      forget();
      await endWithChildren(child);
      for (const stream of child.stdio) stream?.destroy();
      reject(new Problem(`git ${args[0]} in ${cwd} ${why}`));
    };
    const timer = setTimeout(giveUp, LONGEST_MS, 'took too long, and was stopped. Run it by hand to see why.');
    timer.unref();
    running.set(giveUp, Date.now());
    const forget = () => {
      clearTimeout(timer);
      running.delete(giveUp);
    };
    const finish = (code: number | null) => {
      forget();
      resolve({ ok: code === 0, stdout: Buffer.concat(out).toString(encoding), stderr: Buffer.concat(err).toString() });
    };
    child.on('error', (error) => reject(errorCode(error) === 'ENOENT' ? gitNotStarted(cwd) : error));
    child.on('close', finish);
  });
}

export function outputOf(cwd: string, args: string[], { ok, stdout, stderr }: GitResult): string {
  if (!ok) throw new Problem(`git ${args[0]} failed in ${cwd}: ${clip((stderr + stdout).trim(), 2000)}`);
  return stdout.replace(/\n$/, '');
}

/** Git's output without its last newline. Throws when git fails. */
export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return outputOf(cwd, args, await tryGit(cwd, args, options));
}

/** For questions that git answers with "no" by failing. */
export async function askGit(cwd: string, args: string[]): Promise<string | null> {
  const { ok, stdout } = await tryGit(cwd, args);
  return ok ? stdout.trim() : null;
}

export function commitOf(cwd: string, revision = 'HEAD'): Promise<string | null> {
  return askGit(cwd, ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`]);
}

export async function currentBranch(cwd: string): Promise<string | null> {
  return (await askGit(cwd, ['symbolic-ref', '--quiet', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? null;
}

/** The entries of output that was asked for with `-z`. */
export function entries(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

export async function isAncestor(cwd: string, ancestor: string, descendant: string): Promise<boolean> {
  return (await askGit(cwd, ['merge-base', '--is-ancestor', '--end-of-options', ancestor, descendant])) !== null;
}
