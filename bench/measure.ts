import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, launcher, makeRepo, pluginRoot, type Repo, scratch } from '../tests/rig/repo.ts';

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function node(args: string[], cwd: string, input: string | Buffer = ''): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    input,
    env: cleanEnv(),
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited ${status}: ${stderr}`);
  return stdout;
}

/** Medians of the two, measured in turns so that the machine's load bears on both. `prepare` is not timed. */
export function compare(work: () => unknown, baseline: () => unknown, { runs = 81, prepare = () => {} } = {}) {
  const pairs = Array.from({ length: runs }, () => {
    prepare();
    return [timed(work), timed(baseline)] as const;
  });
  return { ms: median(pairs.map(([ms]) => ms)), baselineMs: median(pairs.map(([, ms]) => ms)) };
}

/** Peak resident memory of the Node process, in MB. */
export function peakMemory(args: string[], repo: Repo, input: Buffer): number {
  const dir = scratch();
  const [probe, result] = [join(dir, 'probe.cjs'), join(dir, 'result')];
  // getrusage would count this process's memory too, which the child had for a moment before exec.
  const linux = `/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]`;
  const kilobytes = process.platform === 'linux' ? linux : 'String(process.resourceUsage().maxRSS)';
  repo.write(
    probe,
    `const fs = require('fs'); process.on('exit', () => fs.writeFileSync(${JSON.stringify(result)}, ${kilobytes}));`,
  );
  node(['--require', probe, ...args], repo.dir, input);
  return Number(readFileSync(result, 'utf8')) / 1024;
}

export const HOOK = [launcher, 'hook', 'claude'];

export function repoOf(files: number): Repo {
  const repo = makeRepo({}, { commit: false });
  for (let n = 0; n < files; n++) repo.write(`src/${n % 317}/file-${n}.js`, `export const n = ${n};\n`);
  repo.git('config', 'gc.auto', '0');
  repo.commit();
  // Git rereads files that are as new as its index. A real checkout is older than that.
  spawnSync('sleep', ['1.1']);
  repo.git('status');
  return repo;
}

export function report(name: string, figures: string, target: string, met: boolean): void {
  console.log(`${met ? 'ok  ' : 'MISS'}  ${name.padEnd(54)} ${figures.padEnd(40)} target: ${target}`);
  if (!met) process.exitCode = 1;
}

const { hooks } = JSON.parse(readFileSync(join(pluginRoot, 'hooks/hooks.json'), 'utf8'));

/** As Claude Code runs a hook: its command, through the shell. */
function throughHost(cwd: string, input: Buffer, event: string): string {
  const env = cleanEnv({ CLAUDE_PLUGIN_ROOT: pluginRoot, CLAUDE_PROJECT_DIR: cwd });
  return spawnSync('/bin/sh', ['-c', hooks[event][0].hooks[0].command], { cwd, input, env, encoding: 'utf8' }).stdout;
}

/** Times one hook call as a whole process, against `node -e 0`. The reply must match, so that real work is timed. */
export function benchHook(
  name: string,
  repo: Repo,
  payload: { hook_event_name: string },
  most: number,
  expected: RegExp,
  prepare = () => {},
) {
  const input = Buffer.from(JSON.stringify({ session_id: 'bench', cwd: repo.dir, ...payload }));
  const hook = () => {
    const reply = throughHost(repo.dir, input, payload.hook_event_name);
    if (!expected.test(reply)) throw new Error(`${name}: unexpected reply ${reply}`);
  };
  const { ms, baselineMs } = compare(hook, () => node(['-e', '0'], repo.dir), { prepare });
  prepare();
  const memory = peakMemory(HOOK, repo, input);
  const figures = `${(ms / baselineMs).toFixed(2)}x (${ms.toFixed(0)} ms / ${baselineMs.toFixed(0)} ms), ${memory.toFixed(0)} MB`;
  report(name, figures, `${most}x, 100 MB`, ms / baselineMs <= most && memory < 100);
}
