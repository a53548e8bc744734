// The one list of what a task must show. The gate, `status`, the brief, the review request and the pull request read it.

import type { Requirement } from '../../schemas/events.ts';
import { latestTree, type Task } from '../task/record.ts';
import { unknownSettings } from '../task/store.ts';
import { joined } from '../workspace/text.ts';
import { change } from './change.ts';
import { checkout } from './checkout.ts';
import { checks } from './checks.ts';
import { coverage } from './coverage.ts';
import { criteria } from './criteria.ts';
import { detection } from './detection.ts';
import { gitState } from './git-state.ts';
import { ignored } from './ignored.ts';
import { isMissing, type Kind, type Scene, type SceneOnTree } from './kind.ts';
import { loopSteps } from './loop-steps.ts';
import { notRun } from './not-run.ts';
import { proof } from './proof.ts';
import { review } from './review.ts';
import { roleWork } from './role-work.ts';
import { startTests } from './start-tests.ts';
import { weakenedTests } from './weakened-tests.ts';

/** In the order in which an agent should deal with them. */
export const KINDS: Kind[] = [
  loopSteps,
  checkout,
  gitState,
  detection,
  roleWork,
  checks,
  coverage,
  weakenedTests,
  startTests,
  change,
  review,
  criteria,
  proof,
  notRun,
  ignored,
];

/** By the name of the kind. */
export type Observations = Record<string, unknown>;

async function collect(look: (kind: Kind) => unknown): Promise<Observations> {
  const values = await Promise.all(KINDS.map(async (kind) => [kind.name, await look(kind)]));
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export const observe = (scene: SceneOnTree) => collect((kind) => kind.observe?.(scene));

/** `clear` says that nothing stands in the way of running the checks. */
export async function observeFirst(scene: Scene): Promise<{ observations: Observations; clear: boolean }> {
  const observations = await collect((kind) => kind.observeFirst?.(scene));
  const holds = (kind: Kind) =>
    kind.observeFirst && kind.assess(scene.task, '', observations[kind.name]).some(isMissing);
  return { observations, clear: !KINDS.some(holds) };
}

export function keepObservations({ evidence }: Task, tree: string, observations: Observations): void {
  for (const [name, value] of Object.entries(observations)) evidence.observations[name] = { tree, value };
}

export function requirementsOf(task: Task, tree = latestTree(task)): Requirement[] {
  return KINDS.flatMap((kind) => {
    const seen = task.evidence.observations[kind.name];
    const assessed = kind.assess(task, tree, seen?.tree === tree ? seen.value : undefined);
    return assessed.map((one) => ({ ...one, kind: kind.name }));
  });
}

/** What stands between the tree and completion. */
export function missingOn(task: Task, tree: string): Requirement[] {
  const missing = requirementsOf(task, tree)
    .filter(isMissing)
    .sort((a, b) => Number(a.byReview ?? 0) - Number(b.byReview ?? 0));
  const first = KINDS.find(({ name }) => name === missing[0]?.kind);
  return first?.observeFirst ? missing.filter(({ kind }) => kind === first.name) : missing;
}

function byKind(requirements: Requirement[], word: (kind: Kind, own: Requirement[]) => string): string[] {
  return [...new Set(requirements.map(({ kind }) => kind))].flatMap((name) => {
    const kind = KINDS.find((one) => one.name === name);
    const own = requirements.filter((one) => one.kind === name);
    const text = kind && word(kind, own);
    return text ? [text] : [];
  });
}

/** A line for each kind among them. */
export const summaries = (requirements: Requirement[]) => byKind(requirements, (kind, own) => kind.summary(own));
export const summaryOf = (requirement: Requirement) => summaries([requirement])[0] ?? requirement.id;
export const adviceFor = (task: Task, missing: Requirement[]) => byKind(missing, (kind, own) => kind.advice(own, task));
export const remarksOn = (task: Task, without?: Kind) =>
  joined('\n', ...KINDS.map((kind) => kind !== without && kind.remarks?.(task)));
export const warningsFor = (task: Task, most = 25) =>
  joined('\n\n', ...KINDS.map((kind) => kind.warning?.(task, most)));

/** The settings and kinds of requirement that a newer copy of the plugin gave the task, and this one lacks. */
export function unknownRules(task: Task): string[] {
  const kinds = task.rules.requirements.filter((name) => !KINDS.some((kind) => kind.name === name));
  return [...unknownSettings(task), ...kinds];
}

/** For a text that lists the criteria by themselves. */
export const otherThanCriteria = (task: Task, tree?: string) =>
  requirementsOf(task, tree).filter(({ kind }) => kind !== criteria.name);
