// A test runner may hide why a sandbox failed its test. That the same check passes outside still shows it.
import { passed } from '../evidence/baseline.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { Denial, Outcome } from '../hosts/launcher.ts';
import { breaks, isAmong } from '../hosts/rules.ts';
import type { Task } from '../task/record.ts';
import { treeSource } from '../task/store.ts';
import { resultOn, runChecks } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { simpleCommands } from '../workspace/shell.ts';
import { READING } from './commands.ts';

const onlyReads = (line: string) =>
  !line.includes('>') && simpleCommands(line).every((command) => isAmong(command, READING));

function checksIn(line: string, { rules }: Task): string[] {
  const all = rules.checks.map(({ command }) => command);
  const verifies = simpleCommands(line).some((command) => breaks(command, 'ouroboros verify'));
  return verifies ? all : all.filter((command) => line.endsWith(command));
}

/** The worker's last act, if that was to fail a check which passes for the gate. */
export async function failedBySandbox(
  repo: Repo,
  task: Task,
  { sandboxed = [] }: Outcome,
  signal: AbortSignal,
): Promise<Denial | undefined> {
  const last = sandboxed.findLast(({ line }) => !onlyReads(line));
  const isOpened = task.rules.settings.allow.length > 0;
  if (!last?.failed || isOpened || !task.rules.mayRunChecks) return undefined;
  const checks = checksIn(last.line, task);
  if (checks.length === 0) return undefined;
  const tree = await fingerprint(treeSource(repo, task));
  const known = checks.flatMap((command) => resultOn(task.evidence.results, tree, command) ?? []);
  const results = known.length === checks.length ? known : (await runChecks(repo, task, { signal })).results;
  const passes = checks.every((check) => results.some((result) => result.command === check && passed(result)));
  return passes ? { call: last.line, by: 'sandbox' } : undefined;
}
