// What a role hands in besides code: a lead's or a test lead's plan, or a reviewer's verdict.
import type { Role } from '../../schemas/names.ts';
import type { Task } from '../task/record.ts';
import { agentFile } from '../task/scratchpad.ts';
import { parseJson, violations } from '../workspace/documents.ts';
import { readText } from '../workspace/files.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import type { Assessed, Kind } from './kind.ts';

type Plan = 'architecture' | 'test-plan';

/** The schema, and the name of the file, of the plan that a role writes. */
const PLAN_OF: Partial<Record<Role, Plan>> = { lead: 'architecture', 'test-lead': 'test-plan' };
const VERDICT_LINE = 'line that says `VERDICT: approved` or `VERDICT: rejected`';

/** With no plan, it is about a verdict. */
interface Facts {
  plan?: Plan;
  problems?: string[];
}

/** The schemas in short, since a headless worker may read nothing outside the project. */
const SHAPE_OF: Record<Plan, string> = {
  architecture:
    '{"summary": "…", "components": [{"name": "…", "responsibility": "…", "files": ["…"]}], "steps": ["…"], "criteria": ["…"], "risks": ["…"]}, where files, criteria and risks are optional',
  'test-plan':
    '{"summary": "…", "cases": [{"name": "…", "action": "…", "expected": "…", "file": "…"}]}, where file is optional',
};

const planTarget = (task: Task, plan: Plan) =>
  `${agentFile(task, plan, 'json')}, as JSON of the shape ${SHAPE_OF[plan]}`;

/** Where a lead or a test lead leaves its result. */
export function resultFile(task: Task): string | undefined {
  const plan = PLAN_OF[task.role];
  return plan && agentFile(task, plan, 'json');
}

function planProblems(task: Task, plan: Plan): string[] {
  try {
    const text = readText(agentFile(task, plan, 'json'));
    return text === undefined ? ['the file does not exist.'] : violations(plan, parseJson(text, 'the file'));
  } catch (error) {
    if (error instanceof Problem) return [explain(error)];
    throw error;
  }
}

/** Also for a subagent that has this role. */
export function workOfRole(task: Task, role: Role, gaveVerdict = false): Assessed<Facts>[] {
  if (role === 'reviewer') return [{ id: 'verdict', state: gaveVerdict ? 'met' : 'unmet', facts: {} }];
  const plan = PLAN_OF[role];
  if (!plan) return [];
  const problems = planProblems(task, plan);
  return [{ id: plan, state: problems.length > 0 ? 'unmet' : 'met', facts: { plan, problems } }];
}

/** Those of a lead's plan that has been found valid. */
export function criteriaOfPlan(task: Task): string[] {
  const plan = parseJson(readText(agentFile(task, 'architecture', 'json')) ?? '{}', 'the plan');
  return (plan as { criteria?: string[] }).criteria ?? [];
}

export function askOfRole(task: Task, role: Role): string | undefined {
  if (role === 'reviewer') return `Your report needs a ${VERDICT_LINE}.`;
  const plan = PLAN_OF[role];
  return plan && `Write the plan to ${planTarget(task, plan)}.`;
}

export const roleWork: Kind<Facts, Assessed<Facts>[]> = {
  name: 'role-work',
  observe: ({ task, occasion, gaveVerdict }) =>
    occasion === 'review' ? undefined : workOfRole(task, task.role, gaveVerdict),
  assess({ role }, _tree, seen) {
    const plan = PLAN_OF[role];
    return seen ?? (plan || role === 'reviewer' ? [{ id: plan ?? 'verdict', state: 'open', facts: { plan } }] : []);
  },
  summary([first]) {
    const { plan, problems } = first?.facts ?? {};
    if (first?.state === 'met') return plan ? 'the plan is valid' : 'verdict given';
    if (!plan) return 'the report has no verdict';
    return problems ? `the plan is not valid (${oneLine(problems.join(' '), 100)})` : 'the plan has not been handed in';
  },
  advice([first], task) {
    const { plan, problems = [] } = first?.facts ?? {};
    return plan
      ? `The plan must be in ${planTarget(task, plan)}, but: ${problems.join(' ')}`
      : `Your report has no ${VERDICT_LINE}.`;
  },
};
