import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { recordPath } from '../tests/rig/chat.ts';
import { cleanEnv, launcher, type Repo, scratch } from '../tests/rig/repo.ts';
import { benchHook, compare, HOOK, node, peakMemory, repoOf, report, timed } from './measure.ts';

const stop = (repo: Repo, last_assistant_message: string, more = {}) =>
  Buffer.from(
    JSON.stringify({ session_id: 'bench', cwd: repo.dir, hook_event_name: 'Stop', last_assistant_message, ...more }),
  );

/** Starts a task with five edited files, and returns how to undo the iterations since. */
export function startWork(repo: Repo): () => void {
  repo.cli(['start', 'Work', '--check', 'true', '--session', 'bench']);
  for (let n = 0; n < 5; n++) repo.write(`src/${n}/file-${n}.js`, 'edited\n');
  const fresh = repo.read(recordPath(repo, 'work'));
  return () => repo.write(recordPath(repo, 'work'), fresh);
}

function stopAndStatus(files: number, endedTasks: number) {
  const repo = repoOf(files);
  const prepare = startWork(repo);
  const record = JSON.parse(repo.read(recordPath(repo, 'work')));
  for (let n = 0; n < endedTasks; n++) {
    repo.write(
      recordPath(repo, `old-${n}`),
      JSON.stringify({ ...record, id: `old-${n}`, owner: { session: `s${n}` }, status: 'cancelled' }),
    );
  }
  const transcript_path = join(scratch(), 'transcript.jsonl');
  repo.write(transcript_path, Buffer.alloc(endedTasks ? 1e8 : 1000, '{}\n'));
  const input = stop(repo, 'Still working.', { transcript_path });
  const status = () => execFileSync('git', ['status', '--porcelain', '-uall'], { cwd: repo.dir, env: cleanEnv() });
  const times = compare(() => node(HOOK, repo.dir, input), status, { runs: 15, prepare });
  prepare();
  return { repo, ...times, memory: peakMemory(HOOK, repo, input) };
}

/** The whole of `init`, with the loading of its libraries, less Node's own start. */
function benchDetection(repo: Repo): void {
  const job = { steps: [{ run: 'npm ci' }, { run: 'make lint' }, { run: 'npm test' }] };
  repo.write('.github/workflows/ci.yml', JSON.stringify({ on: 'pull_request', jobs: { job } }));
  repo.write('Makefile', 'lint:\n\teslint .\n');
  // With no test at the root, the subfolders are searched too.
  repo.write('web/package.json', JSON.stringify({ scripts: { test: 'jest' } }));
  const init = () => {
    if (!node([launcher, 'init'], repo.dir).includes('cd web && npm test'))
      throw new Error('Detection missed the tests.');
  };
  const prepare = () => rmSync(join(repo.dir, '.ouroboros/config.json'), { force: true });
  const { ms, baselineMs } = compare(init, () => node(['-e', '0'], repo.dir), { runs: 15, prepare });
  report('Detection in 100,000 files', `${(ms - baselineMs).toFixed(0)} ms`, '200 ms', ms - baselineMs < 200);
}

export function benchScale(): void {
  const [small, large] = [stopAndStatus(1000, 0), stopAndStatus(100_000, 1000)];
  const [hook, git] = [large.ms - small.ms, large.baselineMs - small.baselineMs];
  const figures = `${(hook / git).toFixed(2)}x (+${hook.toFixed(0)} ms / +${git.toFixed(0)} ms), ${large.memory.toFixed(0)} MB`;
  report(
    'Growth of a stop to 100,000 files, against git status',
    figures,
    '2x, 100 MB',
    hook <= 2 * git && large.memory < 100,
  );
  const idle = { session_id: 'other', hook_event_name: 'Stop', last_assistant_message: 'Hello.' };
  benchHook('No task, 100,000 files and 1,000 ended tasks', large.repo, idle, 1.3, /^$/);
  benchDetection(large.repo);
}

const UNRULY_CHECKS = {
  'prints 1 GB': ['yes a line of output | head -c 1000000000; exit 1', 1],
  hangs: ["trap '' TERM; sleep 600", 0.02],
  forks: ['for i in $(seq 50); do sleep 600 & done; wait', 0.02],
  prompts: ['read answer < /dev/tty || read answer', 0.02],
} as const;

export function benchUnrulyChecks(): void {
  for (const [name, [test, checkMinutes]] of Object.entries(UNRULY_CHECKS)) {
    const repo = repoOf(1);
    repo.write('.ouroboros/config.json', JSON.stringify({ checks: { test }, limits: { checkMinutes } }));
    repo.cli(['start', 'Work', '--session', 'bench']);
    // On the start's own files a check that times out gets a second try, for the baseline.
    repo.write('src/0/file-0.js', 'edited\n');
    let memory = 0;
    const seconds =
      timed(() => {
        memory = peakMemory(HOOK, repo, stop(repo, 'IMPLEMENTATION_COMPLETE'));
      }) / 1000;
    // A check that ignores SIGTERM gets two seconds before SIGKILL.
    const limit = checkMinutes * 60 + 3;
    report(
      `A check that ${name}`,
      `${seconds.toFixed(1)} s, ${memory.toFixed(0)} MB`,
      `${limit} s, 150 MB`,
      seconds < limit && memory < 150,
    );
  }
}
