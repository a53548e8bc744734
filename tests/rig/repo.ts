import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const pluginRoot = resolve(fileURLToPath(import.meta.url), '../../..');
export const launcher = join(pluginRoot, 'bin/ouroboros');

export type Env = Record<string, string | undefined>;
export type Repo = ReturnType<typeof makeRepo>;
type CliOptions = { env?: Env; input?: string; cwd?: string };

const scratchDirs: string[] = [];
process.on('exit', () => {
  for (const dir of scratchDirs) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that is removed when this process exits. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'ouroboros-')));
  scratchDirs.push(dir);
  return dir;
}

let home: string | undefined;

/** Added to the environment of every child process, for a test file that needs other programs. */
export const everywhere: Env = {};

/** The whole environment of a child process. Nothing is inherited, so no test can pick up a real key. */
export function cleanEnv(extra: Env = {}): Env {
  if (!home) {
    home = scratch();
    // Git would otherwise start one more process after each commit.
    const maintenance = '[maintenance]\n\tauto = false\n';
    writeFileSync(join(home, '.gitconfig'), `${maintenance}[user]\n\tname = Test\n\temail = test@example.com\n`);
    writeFileSync(join(home, '.npmrc'), 'update-notifier=false\n');
  }
  return {
    PATH: [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    HOME: home,
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    ...everywhere,
    ...extra,
  };
}

/** A real git repository. Its path has a space, so that every test also tests quoting. */
export function makeRepo(files: Record<string, string> = {}, { commit = true, branch = 'main' } = {}) {
  const dir = join(scratch(), 'my project');
  const repo = {
    dir,
    write(path: string, text: string | Uint8Array) {
      mkdirSync(dirname(resolve(dir, path)), { recursive: true });
      writeFileSync(resolve(dir, path), text);
    },
    read: (path: string) => readFileSync(resolve(dir, path), 'utf8'),
    git: (...args: string[]) =>
      execFileSync('git', args, { cwd: dir, env: cleanEnv(), encoding: 'utf8', stdio: 'pipe' }).trim(),
    commit(message = 'Change files') {
      repo.git('add', '-A');
      repo.git('commit', '--quiet', '--allow-empty', '-m', message);
    },
    /** `env` adds to the clean environment; `cwd` may be relative to the repository. */
    cli(args: string[], { env, input = '', cwd = '.' }: CliOptions = {}) {
      const { status, stdout, stderr, error } = spawnSync(process.execPath, [launcher, ...args], {
        cwd: resolve(dir, cwd),
        env: cleanEnv(env),
        input,
        encoding: 'utf8',
        timeout: 120_000,
      });
      // A command that refuses its input may exit before reading all of it.
      if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
      return { code: status, stdout, stderr };
    },
    json(args: string[], options?: CliOptions) {
      const { code, stdout, stderr } = repo.cli([...args, '--json'], options);
      try {
        return JSON.parse(stdout);
      } catch {
        throw new Error(`ouroboros ${args.join(' ')} --json exited ${code} without JSON:\n${stdout}${stderr}`);
      }
    },
  };
  mkdirSync(dir);
  repo.git('init', '--quiet', '--initial-branch', branch);
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  if (commit) repo.commit('Initial commit');
  return repo;
}

/** An npm project whose `test` script fails until `a - b` in add.js becomes `a + b`. */
export function brokenProject(files: Record<string, string> = {}) {
  return makeRepo({
    'package.json': `${JSON.stringify({ name: 'calculator', scripts: { test: 'node add.test.js' } }, null, 2)}\n`,
    'add.js': 'exports.add = (a, b) => a - b;\n',
    'add.test.js': `const sum = require('./add.js').add(2, 3);
if (sum !== 5) {
  console.error('FAIL add.test.js: add(2, 3) expected 5, got ' + sum);
  process.exit(1);
}
console.log('1 test passed');
`,
    ...files,
  });
}
