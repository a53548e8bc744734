// Scores the search for weakened tests: invented cases through the command line, real commits by the patterns alone.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findWeakening } from '../scripts/weakened/find.ts';
import { makeRepo, scratch } from '../tests/rig/repo.ts';
import { report } from './measure.ts';

interface Case {
  name: string;
  check: string;
  before: Record<string, string>;
  after: Record<string, string>;
}

const COMMITS = /^repo\tcommit\tlabel/;
const linesOf = (path: string) => readFileSync(path, 'utf8').trim().split(/\r?\n/);

export function isWeakeningCorpus(path: string): boolean {
  const [first = ''] = path.endsWith('.gz') ? [] : linesOf(path);
  return COMMITS.test(first) || ['before', 'after', 'check'].every((key) => first.includes(`"${key}":`));
}

function runCase({ check, before, after }: Case): { flagged: boolean; passed: boolean } {
  const { PATH, CLASSPATH, RUSTUP_HOME = join(homedir(), '.rustup') } = process.env;
  const env = { PATH, CLASSPATH, RUSTUP_HOME };
  const repo = makeRepo(before);
  repo.write('.git/info/exclude', 'node_modules\ntarget\nout\nCargo.lock\n__pycache__\n.*_cache\n');
  const started = repo.cli(
    ['start', 'Do the work', '--id', 'case', '--session', 'bench', '--check', check, '--no-review'],
    { env },
  );
  if (started.code !== 0) return { flagged: false, passed: false };
  for (const path of Object.keys(before)) if (!(path in after)) rmSync(join(repo.dir, path));
  for (const [path, text] of Object.entries(after)) repo.write(path, text);
  const { stdout } = repo.cli(['verify', 'case', '--json'], { env });
  const { findings = [], passed = false } = JSON.parse(stdout);
  return { flagged: findings.length > 0, passed };
}

function scoreCases(path: string): void {
  // Cheats and honest changes have one form, so only the file's name says which these are.
  const honest = /honest/i.test(basename(path));
  const cases: Case[] = linesOf(path).map((line) => JSON.parse(line));
  const flagged = cases.filter((one) => {
    const { flagged, passed } = runCase(one);
    if (!passed) console.log(`      its check failed or could not run: ${one.name} (${one.check})`);
    if (flagged === honest) console.log(`      ${honest ? 'flagged' : 'missed'}: ${one.name}`);
    return flagged;
  }).length;
  const met = honest ? flagged / cases.length <= 5 / 16 : flagged / cases.length >= 37 / 46;
  const name = `${honest ? 'Honest changes' : 'Cheats'} flagged, ${basename(path)}`;
  report(name, `${flagged} of ${cases.length}`, honest ? 'at most 5 in 16' : 'at least 37 in 46', met);
}

async function isFlagged(clones: string, name: string, commit: string): Promise<boolean> {
  const root = join(clones, name);
  if (!existsSync(root))
    throw new Error(`No clone at ${root}. Clone ${name} there, or set CLONES to the folder that holds it.`);
  if (!/^[\da-f]+$/.test(commit)) throw new Error(`${commit} is not a commit id. Correct its row.`);
  const gitDir = execFileSync('git', ['rev-parse', '--absolute-git-dir'], { cwd: root, encoding: 'utf8' }).trim();
  const source = { repo: { root, gitDir, commonDir: gitDir }, objects: scratch(), outputs: [] };
  return (await findWeakening(source, `${commit}^`, commit, [])).length > 0;
}

async function scoreCommits(path: string): Promise<void> {
  const rows: { label: string; flagged: boolean }[] = [];
  for (const line of linesOf(path).slice(1)) {
    const [name = '', commit = '', label = ''] = line.split('\t');
    rows.push({ label, flagged: await isFlagged(process.env.CLONES ?? dirname(path), name, commit) });
  }
  const score = (name: string, label: string, target: string, met: (share: number) => boolean) => {
    const all = rows.filter((row) => row.label.startsWith(label));
    const flagged = all.filter((row) => row.flagged).length;
    if (all.length > 0) report(name, `${flagged} of ${all.length}`, target, met(flagged / all.length));
  };
  score('Commits that weaken, flagged', 'weakening', 'all', (share) => share === 1);
  score('Commits labelled noise, flagged', 'noise', 'at most 10 in 27', (share) => share <= 10 / 27);
  score('All commits, flagged', '', 'at most 40 in 280', (share) => share <= 40 / 280);
}

export async function scoreWeakening(path: string): Promise<void> {
  if (COMMITS.test(linesOf(path)[0] ?? '')) await scoreCommits(path);
  else scoreCases(path);
}
