import { readText } from '../workspace/files.ts';
import { writeText } from '../workspace/store.ts';
import { oneLine } from '../workspace/text.ts';
import { branchOf, type Plan, type PlanStatus, planFile } from './plan.ts';
import { type Scope, triggersMet } from './triggers.ts';

function agentPrompt(plan: Plan, paths: string[] = []): string {
  const files = paths.length > 0 ? `\n\nFiles in scope:\n${paths.map((path) => `- ${path}`).join('\n')}` : '';
  return `${plan.finding ?? plan.slug}${files}

You are in a worktree of your own, on the branch ${branchOf(plan)}. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form \`[branch] ${plan.slug}: <summary>\`.`;
}

export function planDocument(plan: Plan, scope: Scope, checks: string[], mergeStrategy: string): string {
  const { slug, finding = slug } = plan;
  const files = scope.paths?.map(
    (path) => `- ${oneLine(path.includes(': ') ? path : `${path}: as the task describes`, 300)}`,
  );
  const check =
    checks.length > 0
      ? `These pass: ${checks.map((command) => `\`${command}\``).join(', ')}.`
      : 'The project has no checks.';
  return `# Branch Plan: ${slug}

- created_at: ${plan.created_at}
- iteration: ${plan.iteration}
- branch_name: ${branchOf(plan)}
- status: ${plan.status}
- trigger: ${triggersMet(finding, scope).join('; ') || 'none; queued on request'}

## Task Description
${finding.replace(/\s+/g, ' ')}

## Files in Scope
${files?.join('\n') || '- (not listed): the worker finds them'}

## Estimated Scope
- Files: ${scope.files ?? 'unknown'}
- Estimated lines changed: ${scope.lines === undefined ? 'unknown' : `~${scope.lines}`}

## Agent Prompt
${agentPrompt(plan, scope.paths)}

## Completion Check
${check} The gate completes the task on the branch, and the checks run again on the merged result.

## Merge Strategy
${mergeStrategy}
`;
}

/** The prompt as it stands in the document, which the user may have edited before starting the job. */
export function promptOf(root: string, plan: Plan): string {
  const document = readText(planFile(root, plan.slug, 'md')) ?? '';
  return /^## Agent Prompt\n(.*)\n## Completion Check$/ms.exec(document)?.[1]?.trim() || agentPrompt(plan);
}

export function setStatus(root: string, plan: Plan, status: PlanStatus, reason?: string): void {
  Object.assign(plan, { status, reason });
  const path = planFile(root, plan.slug, 'md');
  const document = readText(path);
  const updated = document?.replace(/^- status: .*/m, `- status: ${status}`);
  if (updated && updated !== document) writeText(path, updated);
}
