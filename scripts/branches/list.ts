import { readState, textOf } from '../improve/state.ts';
import { overview } from '../report/status.ts';
import { explain } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { isFinished, type Plan, plansIn, standingOf } from './plan.ts';

const RECENTLY_FINISHED = 10;

/** A plan as the next `branch step` will find it, so that a dead worker never reads as running. */
function observedPlan(root: string, plan: Plan): Plan {
  const standing = standingOf(root, plan);
  if (standing === 'died') return { ...plan, status: 'failed', reason: 'the worker died without a marker' };
  if (standing === 'failed') return { ...plan, status: 'failed', reason: `see \`ouroboros branch logs ${plan.slug}\`` };
  return standing === 'done' && plan.status !== 'conflict' ? { ...plan, status: 'ready' } : plan;
}

const NEXT: Partial<Record<Plan['status'], string>> = {
  pending: 'run',
  'in-progress': 'logs',
  ready: 'merge',
  conflict: 'merge',
  failed: 'run',
};

function planSummary({ slug, status, finding, reason }: Plan): string {
  const next = NEXT[status] && `Next: ouroboros branch ${NEXT[status]} ${slug}`;
  return joined(
    '\n  ',
    `ouroboros/${slug}  ${status}`,
    finding && oneLine(finding),
    reason && oneLine(reason, 600),
    next,
  );
}

export function listPlans(root: string) {
  const state = readState(root);
  const plans = plansIn(state).map((plan) => observedPlan(root, plan));
  const candidates = (state.branch_candidates ?? []).map(textOf);
  const shown = [...plans.filter(isFinished).slice(-RECENTLY_FINISHED), ...plans.filter((plan) => !isFinished(plan))];
  const text = joined(
    '\n\n',
    ...shown.map(planSummary),
    ...candidates.map((one) => `Queued for \`ouroboros branch step\`: ${oneLine(one)}`),
  );
  return { text, branch_plans: plans, branch_candidates: candidates };
}

/** Tasks and plans together. */
export function fullStatus(repo: Repo) {
  const { text, tasks, problems } = overview(repo);
  try {
    const plans = listPlans(repo.root);
    return { text: joined('\n\n', text, plans.text), tasks, problems, branch_plans: plans.branch_plans };
  } catch (error) {
    return {
      text: joined('\n\n', text, explain(error)),
      tasks,
      problems: [...problems, explain(error)],
      branch_plans: [],
    };
  }
}
