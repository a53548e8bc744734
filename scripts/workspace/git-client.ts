// Git for branches and shipping, through simple-git. What a hook runs at a stop uses git.ts, which loads no library.
// simple-git waits 50 ms after a command that prints nothing, so prefer the form that prints, and leave out --quiet.
import { existsSync } from 'node:fs';
import { simpleGit } from 'simple-git';
import { type ChildOptions, runContained } from './child.ts';
import { type GitOptions, type GitResult, gitEnvironment, gitNotStarted, outputOf } from './git.ts';
import { Problem } from './problem.ts';

/** Generous, since a commit hook may run a whole test suite. */
const SILENT_MS = 20 * 60_000;
const LONGEST_MS = 60 * 60_000;

/** For a command that may run the project's hooks or filters, which are ended with it. */
export interface Bounds {
  timeoutMs: number;
  signal?: AbortSignal;
}

type Options = Pick<GitOptions, 'env' | 'input' | 'encoding'> & { bounds?: Bounds };

export async function boundedGit(
  cwd: string,
  args: string[],
  {
    env: extra,
    encoding = 'utf8',
    bounds,
    outlivesUs,
  }: Omit<Options, 'input'> & { bounds: Bounds } & Pick<ChildOptions, 'outlivesUs'>,
): Promise<GitResult & { killed: boolean }> {
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const { code, timedOut } = await runContained(['git', ...args], {
    cwd,
    env: { ...gitEnvironment(), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...extra },
    ...bounds,
    outlivesUs,
    onOutput: (chunk, stream) => output[stream].push(chunk),
  });
  const why = timedOut
    ? 'It timed out, perhaps in a hook or a filter. '
    : bounds.signal?.aborted
      ? 'It was cancelled. '
      : '';
  return {
    ok: code === 0,
    killed: code === null,
    stdout: Buffer.concat(output.stdout).toString(encoding),
    stderr: why + Buffer.concat(output.stderr).toString(),
  };
}

export async function tryGit(
  cwd: string,
  args: string[],
  { env: extra, input, encoding = 'utf8', bounds }: Options = {},
): Promise<GitResult> {
  if (bounds) return boundedGit(cwd, args, { env: extra, encoding, bounds });
  if (!existsSync(cwd)) throw gitNotStarted(cwd);
  const env = { ...gitEnvironment(), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...extra };
  const configured = Object.entries(env).flatMap(([name, key]) => (name.startsWith('GIT_CONFIG_KEY_') && key) || []);
  let result: GitResult | undefined;
  const client = simpleGit({
    baseDir: cwd,
    timeout: { block: SILENT_MS },
    abort: AbortSignal.timeout(LONGEST_MS),
    // The environment is the user's own, and holds their identity, keys and settings.
    allowEnvironment: Object.keys(env),
    allowConfig: ['rerere.enabled', ...configured],
    // Without the first, simple-git makes git refuse abbreviated options in the user's hooks too.
    unsafe: { allowAbbreviatedOptions: true, allowUnsafeConfigEnvCount: true },
    input: () => (input === undefined ? undefined : Buffer.from(input, encoding)),
    // Left to itself, simple-git takes a failure that writes nothing to stderr for a success.
    errors(error, { exitCode, stdOut, stdErr }) {
      if (exitCode < 0) return gitNotStarted(cwd);
      if (error instanceof Error && 'plugin' in error)
        return new Problem(`git ${args[0]} took too long in ${cwd}, and was stopped. Run it by hand to see why.`);
      const stdout = Buffer.concat(stdOut).toString(encoding);
      result = { ok: exitCode === 0, stdout, stderr: Buffer.concat(stdErr).toString() };
      return undefined;
    },
  });
  // simple-git wraps whatever is thrown in an error of its own.
  await client
    .env(env)
    .raw(args)
    .catch((error: Error) => Promise.reject(new Problem(error.message.replace(/^\w*(?:Error|Problem): /, ''))));
  if (!result) throw gitNotStarted(cwd);
  return result;
}

/** Git's output without its last newline. Throws when git fails. */
export async function git(cwd: string, args: string[], options?: Options): Promise<string> {
  return outputOf(cwd, args, await tryGit(cwd, args, options));
}

/** For questions that git answers with "no" by failing. */
export async function askGit(cwd: string, args: string[]): Promise<string | null> {
  const { ok, stdout } = await tryGit(cwd, args);
  return ok ? stdout.trim() : null;
}

export function commitOf(cwd: string, revision = 'HEAD'): Promise<string | null> {
  return askGit(cwd, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]);
}

export async function currentBranch(cwd: string): Promise<string | null> {
  return (await askGit(cwd, ['symbolic-ref', 'HEAD']))?.replace(/^refs\/heads\//, '') ?? null;
}

export async function isAncestor(cwd: string, ancestor: string, descendant: string): Promise<boolean> {
  return (await askGit(cwd, ['rev-list', '--count', '--end-of-options', `${descendant}..${ancestor}`, '--'])) === '0';
}
