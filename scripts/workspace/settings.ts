import { existsSync } from 'node:fs';
import { parseJson, parseYaml, refuseRepeatedKeys, validated, withoutBlanks } from './documents.ts';
import { readText } from './files.ts';
import { UsageProblem } from './problem.ts';
import { projectPath } from './repo.ts';

const DEFAULTS = {
  requireReview: true,
  limits: { iterations: 10, spawns: 3, minutes: 120, checkMinutes: 10, cycles: 3, parallelBranches: 2 },
  approvalMode: 'review' as 'review' | 'autonomous',
  useSuperpowers: false,
  mergeStrategy: 'no-ff' as 'no-ff' | 'squash',
  launcher: 'auto' as string | string[],
  launcherArgs: [] as string[],
  stoppingPoint: {
    minFilesChanged: 3,
    maxCommitsBeforeStop: 10,
    maxDurationMinutes: 120,
    requireTestsPassing: true,
    maxComplexityScore: 50,
  },
  branch: {
    namingPattern: 'arm/{armId}/{taskId}-{timestamp}',
    autoWorkflow: false,
    autoPush: false,
    autoCreatePR: false,
  },
};

export type Settings = typeof DEFAULTS & {
  checks?: { build?: string; typecheck?: string; lint?: string; test?: string };
  coverage?: { report?: string; minLines?: number };
  model?: string;
  worktreeSetup?: string;
  worktreeDir?: string;
  branch: { baseBranch?: string };
};

type Group = 'limits' | 'stoppingPoint' | 'branch';
/** What the settings file itself says, before any default. */
export type WrittenSettings = Partial<Omit<Settings, Group>> & { [Key in Group]?: Partial<Settings[Key]> };

const MAX_BYTES = 256 * 1024;

export function settingsFile(root: string): string | undefined {
  const found = ['config.json', 'config.yaml', 'config.yml'].map((name) => projectPath(root, name)).filter(existsSync);
  if (found.length > 1) throw new UsageProblem(`Both ${found.join(' and ')} exist. Keep one of them.`);
  return found[0];
}

export async function readWrittenSettings(root: string): Promise<WrittenSettings> {
  const path = settingsFile(root);
  if (!path) return {};
  const text = readText(path, MAX_BYTES) ?? '';
  if (path.endsWith('.json')) refuseRepeatedKeys(text, path);
  const value = path.endsWith('.json') ? parseJson(text, path) : await parseYaml(text, path);
  return validated('config', withoutBlanks(value), path);
}

export function withDefaults(written: WrittenSettings): Settings {
  return {
    ...DEFAULTS,
    ...written,
    limits: { ...DEFAULTS.limits, ...written.limits },
    stoppingPoint: { ...DEFAULTS.stoppingPoint, ...written.stoppingPoint },
    branch: { ...DEFAULTS.branch, ...written.branch },
  };
}

export async function readSettings(root: string): Promise<Settings> {
  return withDefaults(await readWrittenSettings(root));
}
