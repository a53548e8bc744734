// What a new task is held to: the settings file, the flags, and detection.

import type { Check } from '../../schemas/checks.ts';
import { detectChecks, KINDS } from '../evidence/detect.ts';
import { type CoverageRule, coverageCommand } from '../evidence/run-check.ts';
import { type Settings, type WrittenSettings, withDefaults } from '../workspace/settings.ts';
import type { Terms } from './events.ts';
import type { Task } from './record.ts';
import type { Role } from './roles.ts';

/** What the flags of a command ask for. */
export interface Options {
  id?: string;
  role?: Role;
  checks: string[];
  noReview: boolean;
  allowTestChanges: boolean;
  limits: { iterations?: number; minutes?: number; spawns?: number };
  note?: string;
}

export const NO_OPTIONS: Options = { checks: [], noReview: false, allowTestChanges: false, limits: {} };

export const asTests = (commands: string[]): Check[] => commands.map((command) => ({ kind: 'test', command }));

export function withChecks(checks: Check[], more: Check[]): Check[] {
  return [...checks, ...more.filter((check) => !checks.some(({ command }) => command === check.command))];
}

function writtenChecks({ checks = {} }: WrittenSettings): Check[] {
  return KINDS.flatMap((kind) => (checks[kind] ? [{ kind, command: checks[kind] }] : []));
}

export function projectChecks(root: string, written: WrittenSettings): Check[] {
  const checks = writtenChecks(written);
  return checks.length > 0 ? checks : detectChecks(root);
}

export interface Rules {
  settings: Settings;
  checks: Check[];
  allowTestChanges: boolean;
  /** Flags that were set aside, and why. */
  notices: string[];
}

/** From an agent's shell, flags can add to what the settings file requires, but never remove from it. */
export function rulesFor(root: string, written: WrittenSettings, options: Options, byAgent: boolean): Rules {
  const settings = withDefaults(written);
  const notices: string[] = [];
  const allowed = (flag: string, loosens: boolean) => {
    if (byAgent && loosens) notices.push(`--${flag} was ignored: only the user can loosen that rule.`);
    return !(byAgent && loosens);
  };

  if (options.noReview && allowed('no-review', written.requireReview === true)) settings.requireReview = false;
  for (const limit of ['iterations', 'minutes', 'spawns'] as const) {
    const wanted = options.limits[limit];
    if (wanted && allowed(`max-${limit}`, wanted > (written.limits?.[limit] ?? wanted)))
      settings.limits[limit] = wanted;
  }
  const given = asTests(options.checks);
  return {
    settings,
    checks: given.length > 0 ? withChecks(byAgent ? writtenChecks(written) : [], given) : projectChecks(root, written),
    allowTestChanges: options.allowTestChanges && allowed('allow-test-changes', true),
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
  return { role: task.role, commands: requiredCommands(task), requireReview, iterations, minutes };
}
