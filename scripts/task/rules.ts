// What a new task is held to: the settings file, the flags, and detection.

import type { Check } from '../../schemas/checks.ts';
import type { Terms } from '../../schemas/events.ts';
import type { Role } from '../../schemas/names.ts';
import { CHECK_KINDS } from '../../schemas/names.ts';
import type { Detected } from '../detection/detect.ts';
import type { CoverageRule } from '../evidence/coverage-rule.ts';
import { coverageCommand } from '../evidence/coverage-rule.ts';
import { blankSettings, type Settings, type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import { joined } from '../workspace/text.ts';
import type { Task } from './record.ts';
import { writesCode } from './roles.ts';

/** What the flags of a command ask for. */
export interface Options {
  id?: string;
  role?: Role;
  checks: string[];
  criteria: string[];
  reviewer?: Settings['reviewer'];
  noReview: boolean;
  allowTestChanges: boolean;
  allowOldFailures: boolean;
  /** Commands that a headless worker may run besides the usual ones. */
  allow: string[];
  /** What the user takes back of what was added to the task. */
  drop: string[];
  /** The folder that the command was given in. */
  from?: string;
  limits: { iterations?: number; minutes?: number; spawns?: number };
  maxTokens?: number;
  note?: string;
}

export const NO_OPTIONS: Options = {
  checks: [],
  criteria: [],
  noReview: false,
  allowTestChanges: false,
  allowOldFailures: false,
  allow: [],
  drop: [],
  limits: {},
};

export const asTests = (commands: string[]): Check[] => commands.map((command) => ({ kind: 'test', command }));

export function withChecks(checks: Check[], more: Check[]): Check[] {
  return [...checks, ...more.filter((check) => !checks.some(({ command }) => command === check.command))];
}

function writtenChecks({ checks = {} }: WrittenSettings): Check[] {
  return CHECK_KINDS.flatMap((kind) => (checks[kind] ? [{ kind, command: checks[kind] }] : []));
}

/** The checks that detection finds, less those that are no test and whose program isn't installed. */
export async function detectedChecks(root: string, from?: string): Promise<Detected> {
  const { detect, programIsMissing } = await import('../detection/detect.ts');
  const { checks: all, notVerified } = await detect(root, from);
  const missing = await Promise.all(all.map((check) => check.kind !== 'test' && programIsMissing(root, check)));
  const left = all.filter((_, index) => missing[index]).map(({ command }) => ({ command, why: 'is not installed' }));
  return {
    checks: all.filter((_, index) => !missing[index]).map((check) => ({ ...check, from: 'detection' })),
    notVerified: [...left, ...notVerified],
  };
}

export async function projectChecks(root: string, written: WrittenSettings, from?: string): Promise<Detected> {
  const checks = writtenChecks(written);
  return checks.length > 0 ? { checks, notVerified: [] } : detectedChecks(root, from);
}

/** A model that was set for one host means nothing to another. */
export function chooseReviewer(settings: Settings, { reviewer }: Options): void {
  if (!reviewer) return;
  const sameHost = !reviewer.launcher || reviewer.launcher === settings.reviewer?.launcher;
  settings.reviewer = { ...(sameHost && settings.reviewer), ...reviewer };
  settings.requireReview = true;
}

/** The user has chosen who reviews, so the gate launches that reviewer and no other verdict counts. */
export const hasOwnReviewer = ({ rules: { settings } }: Task) =>
  settings.reviewer?.launcher !== undefined || settings.reviewer?.model !== undefined;

/** The agent is not asked to start a reviewer. */
export const gateLaunchesReviewer = (task: Task) => hasOwnReviewer(task) || Boolean(task.owner.supervisor);

export interface Rules extends Detected {
  settings: Settings;
  allowTestChanges: boolean;
  byAgent: boolean;
  /** Flags that were set aside, and settings that do nothing. */
  notices: string[];
}

/** From an agent's shell, flags can add to what the settings file requires, but never remove from it. */
export async function rulesFor(
  root: string,
  written: WrittenSettings,
  options: Options,
  byAgent: boolean,
): Promise<Rules> {
  const settings = withDefaults(written);
  const notices = await blankSettings(root);
  const allowed = (flag: string, loosens: boolean) => {
    if (byAgent && loosens) notices.push(`--${flag} was ignored: only the user can loosen that rule.`);
    return !(byAgent && loosens);
  };

  const wantsReview = written.requireReview ?? Boolean(written.reviewer?.launcher ?? written.reviewer?.model);
  if (options.noReview && allowed('no-review', wantsReview)) settings.requireReview = false;
  for (const limit of ['iterations', 'minutes', 'spawns'] as const) {
    const wanted = options.limits[limit];
    if (wanted && allowed(`max-${limit}`, wanted > (written.limits?.[limit] ?? wanted)))
      settings.limits[limit] = wanted;
  }
  if (options.allowOldFailures && allowed('allow-old-failures', true)) settings.allowOldFailures = true;
  if (options.allow.length > 0 && allowed('allow', true)) settings.allow.push(...options.allow);
  if (options.reviewer && allowed(options.reviewer.launcher ? 'review-host' : 'review-model', true))
    chooseReviewer(settings, options);
  const given = asTests(options.checks);
  return {
    settings,
    ...(given.length > 0
      ? { checks: withChecks(byAgent ? writtenChecks(written) : [], given), notVerified: [] }
      : await projectChecks(root, written, options.from)),
    allowTestChanges: options.allowTestChanges && allowed('allow-test-changes', true),
    byAgent,
    notices,
  };
}

export function coverageRule({ coverage }: Settings): CoverageRule | undefined {
  const { report = 'coverage/lcov.info', minLines } = coverage ?? {};
  return minLines === undefined ? undefined : { report, minLines };
}

export function requiredCommands({ rules }: Task): string[] {
  const coverage = coverageRule(rules.settings);
  return [...rules.checks.map(({ command }) => command), ...(coverage ? [coverageCommand(coverage)] : [])];
}

export function termsOf(task: Task): Terms {
  const { requireReview, limits } = task.rules.settings;
  const { iterations, minutes } = limits;
  const untested = writesCode(task.role) && !task.rules.checks.some(({ kind }) => kind === 'test');
  const { launcher, model } = task.rules.settings.reviewer ?? {};
  const reviewer = joined(' with ', [launcher].flat()[0], model) || undefined;
  return {
    role: task.role,
    reviewer,
    commands: requiredCommands(task),
    untested,
    notVerified: task.rules.notVerified.map(({ command }) => command),
    requireReview,
    iterations,
    minutes,
  };
}
