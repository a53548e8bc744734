// The one way to run git.

import { type ChildProcess, spawn } from 'node:child_process';
import { childEnvironment, runContained } from '../workspace/child.ts';
import { errorCode, Problem } from '../workspace/problem.ts';
import { clip, joined } from '../workspace/text.ts';

/** For a command that may run the project's hooks or filters, which are ended with it. */
export interface Bounds {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Lets git finish even if we are killed, and tells its id. */
  outlivesUs?(pid: number | undefined): void;
}

export interface GitOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** `latin1` carries file names that are not UTF-8 through unharmed. */
  encoding?: 'utf8' | 'latin1';
  bounds?: Bounds;
  /** Keeps it out of our process group, and so out of reach of a Ctrl-C or a kill of that. */
  detached?: boolean;
}

interface GitResult {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Generous, since a push may run a hook with a whole test suite. */
const LONGEST_MS = 60 * 60_000;
const SLOW_MS = 2000;
const REMOTE_COMMANDS = ['push', 'fetch', 'ls-remote'];

/** The user's hooks are for their own checkouts and commits, and one may take seconds. */
export const WITHOUT_HOOKS = ['-c', 'core.hooksPath=/dev/null'];

const notStarted = (cwd: string) =>
  new Problem(`git could not be started in ${cwd}. Check that git is on PATH and the folder exists.`);

/** How to end each direct call that is under way, and when it began. */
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

/** Local commands are many, and simple-git waits 50 ms after each one that prints nothing. */
function directly(cwd: string, args: string[], { env, input, encoding, detached }: GitOptions): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', args, {
      cwd,
      env,
      detached,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
    const out: Buffer[] = [];
    const err: Buffer[] = [];
    child.stdout?.on('data', (chunk) => out.push(chunk));
    child.stderr?.on('data', (chunk) => err.push(chunk));
    child.stdin?.on('error', () => {}).end(input, encoding ?? 'utf8');
    // A filter or a file monitor that hangs would hold git, and its own children would keep the pipes open.
    const giveUp = async (why: string) => {
      child.off('close', finish);
      forget();
      await endWithChildren(child);
      for (const stream of child.stdio) stream?.destroy();
      reject(new Problem(`git ${args[0]} in ${cwd} ${why}`));
    };
    const timer = setTimeout(giveUp, LONGEST_MS, 'took too long, and was stopped. Run it by hand to see why.').unref();
    running.set(giveUp, Date.now());
    const forget = () => {
      clearTimeout(timer);
      running.delete(giveUp);
    };
    const finish = (code: number | null) => {
      forget();
      resolve({ code, stdout: Buffer.concat(out).toString(encoding), stderr: Buffer.concat(err).toString() });
    };
    child.on('error', (error) => reject(errorCode(error) === 'ENOENT' ? notStarted(cwd) : error));
    child.on('close', finish);
  });
}

async function contained(cwd: string, args: string[], env: NodeJS.ProcessEnv, bounds: Bounds): Promise<GitResult> {
  const output = { stdout: '', stderr: '' };
  const onOutput = (chunk: Buffer, stream: keyof typeof output) => {
    output[stream] += chunk;
  };
  const { code, timedOut } = await runContained(['git', ...args], { cwd, env, ...bounds, onOutput });
  const timeout = timedOut && 'It timed out, perhaps in a hook or a filter.';
  return {
    code,
    ...output,
    stderr: joined(' ', timeout, bounds.signal?.aborted && 'It was cancelled.', output.stderr),
  };
}

async function throughSimpleGit(cwd: string, args: string[], env: NodeJS.ProcessEnv): Promise<GitResult> {
  const { simpleGit } = await import('simple-git');
  let result: GitResult | undefined;
  const client = simpleGit({
    baseDir: cwd,
    abort: AbortSignal.timeout(LONGEST_MS),
    // The environment is the user's own, and holds their identity, keys and settings.
    allowEnvironment: Object.keys(env),
    allowConfig: Object.entries(env).flatMap(([name, key]) => (name.startsWith('GIT_CONFIG_KEY_') && key) || []),
    // Without the first, simple-git makes git refuse abbreviated options in the user's hooks too.
    unsafe: { allowAbbreviatedOptions: true, allowUnsafeConfigEnvCount: true },
    // Left to itself, simple-git takes a failure that writes nothing to stderr for a success.
    errors(_error, { exitCode, stdOut, stdErr }) {
      result = { code: exitCode, stdout: Buffer.concat(stdOut).toString(), stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  });
  await client.env(env).raw(args);
  if (!result) throw notStarted(cwd);
  return result;
}

export function tryGit(cwd: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  // The project's hooks get the environment that its checks get.
  const env = {
    ...childEnvironment(options.bounds && cwd),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    ...options.env,
  };
  if (options.bounds) return contained(cwd, args, env, options.bounds);
  if (REMOTE_COMMANDS.includes(args[0] ?? '')) return throughSimpleGit(cwd, args, env);
  return directly(cwd, args, { ...options, env });
}

/** Git's output without its last newline. Throws when git fails. */
export async function git(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  const { code, stdout, stderr } = await tryGit(cwd, args, options);
  const command = args.find((word) => /^[a-z-]+$/.test(word) && !word.startsWith('-'));
  if (code !== 0) throw new Problem(`git ${command} failed in ${cwd}: ${clip((stderr + stdout).trim(), 2000)}`);
  return stdout.replace(/\n$/, '');
}

/** For questions that git answers with "no" by failing. */
export async function askGit(cwd: string, args: string[], options?: GitOptions): Promise<string | null> {
  const { code, stdout } = await tryGit(cwd, args, options);
  return code === 0 ? stdout.trim() : null;
}

/** The entries of output that was asked for with `-z`. */
export const entries = (output: string) => output.split('\0').filter(Boolean);

export const linesOf = (output: string | null) => output?.split('\n').filter(Boolean) ?? [];
