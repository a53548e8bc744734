import { existsSync } from 'node:fs';
import { mergeInto, readState, type State, textOf, untagged, updateState } from '../improve/state.ts';
import { identify, isAlive, type ProcessId } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { projectPath, writableProjectPath } from '../workspace/repo.ts';
import { writeText } from '../workspace/store.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';

export type PlanStatus = 'pending' | 'in-progress' | 'ready' | 'conflict' | 'merged' | 'failed';

/** An entry of `branch_plans`. One that was written by hand has only the first few fields. */
export interface Plan {
  slug: string;
  branch?: string;
  status: PlanStatus;
  pid?: number | null;
  created_at?: string;
  iteration?: number;
  /** The text of the finding that it came from. */
  finding?: string;
  reason?: string;
  pid_started?: string;
  pid_namespace?: string;
  base?: string | null;
  base_commit?: string | null;
  worktree?: string;
  task?: string;
  /** The session to tell when the worker ends. */
  session?: string | null;
  /** The commit on which the gate passed. */
  verified_commit?: string;
  /** The process that is trying a merge, the pair of commits last tried in vain, and the merge that passed. */
  merging?: ProcessId | null;
  tried?: string;
  merge_commit?: string;
}

export const branchOf = ({ slug }: Plan) => `ouroboros/${slug}`;
export const plansIn = (state: State) => (state.branch_plans ?? []) as Plan[];
export const isFinished = ({ status }: Plan) => status === 'merged' || status === 'failed';

export const planFile = (root: string, slug: string, extension: string) =>
  projectPath(root, 'branch-plans', `${slug}.${extension}`);

export function writePlanFile(root: string, slug: string, extension: string, text: string): void {
  writeText(writableProjectPath(root, 'branch-plans', `${slug}.${extension}`), text);
}

export function readPlan(root: string, slug: string | undefined): Plan {
  const plans = plansIn(readState(root));
  if (slug === undefined) throw new UsageProblem('Name the plan. `ouroboros branch list` shows them.');
  const plan = plans.find((one) => one.slug === slug || branchOf(one) === slug);
  if (plan) return plan;
  const hint = didYouMean(
    slug,
    plans.map((one) => one.slug),
  );
  throw new Problem(`There is no branch plan "${oneLine(slug)}".${hint} \`ouroboros branch list\` shows them.`);
}

export function updatePlan<T>(root: string, slug: string, change: (plan: Plan, state: State) => T): Promise<T> {
  return updateState(root, (state) => {
    const plan = plansIn(state).find((one) => one.slug === slug);
    if (!plan)
      throw new Problem(`The plan ${slug} is no longer in ${projectPath(root, 'state.json')}. Its branch was kept.`);
    return change(plan, state);
  });
}

export function setWorker(plan: Plan, pid: number | undefined): void {
  const { started = 'gone', namespace } = identify(pid) ?? {};
  Object.assign(plan, { pid, pid_started: started, pid_namespace: namespace });
}

/** A plan that was written by hand has no start time, so there the id alone has to do. */
export function workerIsAlive({ pid, pid_started: started, pid_namespace: namespace }: Plan): boolean {
  if (!pid) return false;
  return started ? isAlive({ pid, started, namespace }) : identify(pid) !== null;
}

export type Standing = 'finished' | 'failed' | 'running' | 'died' | 'done' | 'unstarted';

export function standingOf(root: string, plan: Plan): Standing {
  if (isFinished(plan)) return 'finished';
  // A worker writes its marker and then exits, so the markers are read last.
  const alive = plan.status === 'in-progress' && workerIsAlive(plan);
  const [error, done] = ['error', 'done'].map((marker) => existsSync(planFile(root, plan.slug, marker)));
  if (error) return 'failed';
  // Once our worker has recorded its commit it only has to exit. A bare id, written by hand, may be anyone's by now.
  if (alive && !(done && (plan.verified_commit || !plan.pid_started))) return 'running';
  if (done || plan.status === 'ready' || plan.status === 'conflict') return 'done';
  return plan.status === 'in-progress' && plan.pid ? 'died' : 'unstarted';
}

type Tag = 'RESOLVED:branch-merged' | 'DEFERRED:branch-failed' | 'DEFERRED:branch-pending';

/** Retags the plan's finding where it stands. One that stands nowhere yet, or is resolved, goes to the enhancements. */
export function tagFinding(state: State, plan: Plan, tag: Tag): void {
  const text = untagged(plan.finding ?? plan.slug);
  const isIt = (finding: Parameters<typeof textOf>[0]) => untagged(textOf(finding)) === text;
  const old = Object.values(state.findings ?? {})
    .flat()
    .find(isIt);
  const tagged = typeof old === 'object' ? { ...old, description: `[${tag}] ${text}` } : `[${tag}] ${text}`;
  const lists = Object.entries(state.findings ?? {});
  const home =
    (!tag.startsWith('RESOLVED') && lists.find(([, list]) => list.some(isIt))?.[0]) || 'enhancement_opportunities';
  state.findings = Object.fromEntries(
    lists.map(([name, list]) => [name, name === home ? list : list.filter((one) => !isIt(one))]),
  );
  const list = state.findings[home] ?? [];
  const at = list.findIndex(isIt);
  state.findings[home] = list.toSpliced(at < 0 ? list.length : at, 1, tagged);
}

export function recordActivity(state: State, activity: string): void {
  mergeInto(state, { current_iteration: { enhancements: [`skills/branch/SKILL.md: ${activity}`] } });
}
