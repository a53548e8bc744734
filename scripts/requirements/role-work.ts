import type { CheckKind } from '../evidence/detect.ts';
import type { Role } from '../gate/signals.ts';
import type { Task } from '../task/record.ts';
import { agentFile } from '../task/scratchpad.ts';
import { parseJson, violations } from '../workspace/documents.ts';
import { readText } from '../workspace/files.ts';
import { explain, Problem } from '../workspace/problem.ts';
import type { Gap } from './list.ts';

/** The schema, and the name of the file, of the plan that a role writes. */
export const PLAN_OF: Partial<Record<Role, string>> = { lead: 'architecture', 'test-lead': 'test-plan' };

/** The checks that a role subagent answers for. The task's owner answers for all. */
export const CHECKS_OF: Partial<Record<Role, CheckKind[]>> = {
  developer: ['build', 'typecheck', 'lint'],
  tester: ['test'],
};

function planProblems(task: Task, plan: string): string[] {
  try {
    const text = readText(agentFile(task, plan, 'json'));
    return text === undefined ? ['the file does not exist.'] : violations(plan, parseJson(text, 'the file'));
  } catch (error) {
    if (error instanceof Problem) return [explain(error)];
    throw error;
  }
}

/** What is missing from the plan or the report that a role hands in. */
export function roleGaps(task: Task, role: Role, gaveVerdict: boolean): Gap[] {
  if (role === 'reviewer') return gaveVerdict ? [] : [{ kind: 'verdict' }];
  const plan = PLAN_OF[role];
  const problems = plan ? planProblems(task, plan) : [];
  return problems.length > 0 ? [{ kind: 'plan', problems }] : [];
}
