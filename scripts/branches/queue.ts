// From candidates to plans.
import { existsSync } from 'node:fs';
import { refuseLongGoal } from '../cli/slash-arguments.ts';
import { mergeInto, type State, textOf, updateState } from '../improve/state.ts';
import { projectChecks } from '../task/rules.ts';
import { commitOf, currentBranch, git } from '../workspace/git.ts';
import { Problem } from '../workspace/problem.ts';
import type { Settings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { isFinished, type Plan, planFile, plansIn, tagFinding, writePlanFile } from './plan.ts';
import { planDocument } from './plan-document.ts';
import { type Scope, scopeOf } from './triggers.ts';

/** What `branch add` knew about a candidate. The list itself holds plain strings. */
interface Request {
  description: string;
  scope: Scope;
  session: string | null;
}

const requestsIn = (state: State) => (Array.isArray(state.branch_requests) ? state.branch_requests : []) as Request[];

/** Resolves to the plan that already covers the job, if there is one. */
export function queue(root: string, request: Request): Promise<Plan | undefined> {
  refuseLongGoal(request.description + request.scope.paths?.join());
  return updateState(root, (state) => {
    const existing = plansIn(state).find((plan) => plan.finding === request.description && !isFinished(plan));
    if (existing) return existing;
    mergeInto(state, { branch_candidates: [request.description] });
    state.branch_requests = [
      ...requestsIn(state).filter(({ description }) => description !== request.description),
      request,
    ];
    return undefined;
  });
}

/** Turns each candidate into a pending plan. One that has a plan already, even a failed one, needs `branch add`. */
export async function promoteCandidates(root: string, settings: Settings, session: string | null): Promise<void> {
  const [base, base_commit] = await Promise.all([currentBranch(root), commitOf(root)]);
  if (!base_commit)
    throw new Problem('A branch needs a commit to start from. Make one, then run `ouroboros branch step` again.');
  const refs = new Set(
    (await git(root, ['for-each-ref', '--format=%(refname:lstrip=3)', 'refs/heads/ouroboros/'])).split('\n'),
  );
  const checks = projectChecks(root, settings).map(({ command }) => command);

  return updateState(root, (state) => {
    const plans = plansIn(state);
    const taken = (slug: string) =>
      refs.has(slug) ||
      plans.some((plan) => plan.slug === slug) ||
      ['done', 'error'].some((marker) => existsSync(planFile(root, slug, marker)));
    for (const finding of (state.branch_candidates ?? []).map(textOf).filter((text) => text.trim())) {
      const request = requestsIn(state).find(({ description }) => description === finding);
      const existing = plans.findLast((plan) =>
        plan.finding ? plan.finding === finding : plan.slug === slugOf(finding, () => false),
      );
      if (existing && !(request && isFinished(existing))) {
        existing.finding = finding;
        continue;
      }
      const slug = slugOf(finding, taken);
      const plan: Plan = {
        slug,
        branch: `ouroboros/${slug}`,
        status: 'pending',
        pid: null,
        created_at: new Date().toLocaleDateString('sv-SE'),
        iteration: state.iteration ?? 1,
        finding,
        base,
        base_commit,
        session: request?.session ?? session,
      };
      writePlanFile(
        root,
        slug,
        'md',
        planDocument(plan, scopeOf(finding, request?.scope), checks, settings.mergeStrategy),
      );
      tagFinding(state, plan, 'DEFERRED:branch-pending');
      plans.push(plan);
    }
    Object.assign(state, { branch_plans: plans, branch_candidates: [], branch_requests: undefined });
  });
}
