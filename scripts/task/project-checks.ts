// Running the project's checks for no task.

import type { CheckResult } from '../../schemas/checks.ts';
import type { CheckKind } from '../../schemas/names.ts';
import type { Demand, Proof } from '../evidence/prove.ts';
import { prove } from '../evidence/prove.ts';
import { withScratchSource } from '../evidence/tree/fingerprint.ts';
import type { Repo } from '../workspace/repo.ts';
import { statePath } from '../workspace/repo.ts';
import type { WrittenSettings } from '../workspace/settings.ts';
import { withDefaults } from '../workspace/settings.ts';
import { readRecord, withLock, writeRecord } from '../workspace/store.ts';
import { coverageRule, projectChecks } from './rules.ts';

const KEPT_RESULTS = 40;
const projectResultsPath = (repo: Repo) => statePath(repo, 'checks.json');

/** The latest results that belong to no task. */
export const projectResults = (repo: Repo) =>
  readRecord<{ results: CheckResult[] }>(projectResultsPath(repo), 'checks')?.results ?? [];

/** Runs checks in a checkout, and keeps nothing but their logs. */
export const proveIn = (repo: Repo, demand: Demand, outputs: string[] = []) =>
  withScratchSource(repo, outputs, (source) => prove(source, demand));

/** Runs the project's checks for no task. */
export async function verifyProject(
  repo: Repo,
  written: WrittenSettings,
  kinds?: CheckKind[],
  signal?: AbortSignal,
): Promise<Proof> {
  const settings = withDefaults(written);
  const demand = {
    checks: (await projectChecks(repo.root, written)).checks.filter(({ kind }) => kinds?.includes(kind) ?? true),
    coverage: coverageRule(settings),
    logs: statePath(repo, 'logs'),
    signal,
    checkMs: settings.limits.checkMinutes * 60_000,
  };
  const proof = await proveIn(repo, demand);
  await withLock(projectResultsPath(repo), () => {
    const results = [...projectResults(repo), ...proof.results].slice(-KEPT_RESULTS);
    writeRecord(projectResultsPath(repo), { version: 1, results });
  });
  return proof;
}
