import { readText } from '../workspace/files.ts';
import { outline } from '../workspace/markdown.ts';
import { oneLine } from '../workspace/text.ts';
import { branchOf, type Job, type JobStatus, jobFile, writeJobFile } from './job.ts';
import { type Scope, triggersMet } from './triggers.ts';

function agentPrompt(job: Job, paths: string[] = []): string {
  const files = paths.length > 0 ? `\n\nFiles in scope:\n${paths.map((path) => `- ${path}`).join('\n')}` : '';
  return `${job.finding ?? job.slug}${files}

You are in a worktree of your own, on the branch ${branchOf(job)}. Stay on it, and don't merge or push. Make the change, run the tests, and commit with messages of the form \`[branch] ${job.slug}: <summary>\`.`;
}

export function jobDocument(job: Job, scope: Scope, checks: string[], mergeStrategy: string): string {
  const { slug, finding = slug } = job;
  const files = scope.paths?.map(
    (path) => `- ${oneLine(path.includes(': ') ? path : `${path}: as the task describes`, 300)}`,
  );
  const check =
    checks.length > 0
      ? `These pass: ${checks.map((command) => `\`${command}\``).join(', ')}.`
      : 'The project has no checks.';
  return `# Branch Plan: ${slug}

- created_at: ${job.created_at}
- iteration: ${job.iteration}
- branch_name: ${branchOf(job)}
- status: ${job.status}
- trigger: ${triggersMet(finding, scope).join('; ') || 'none; queued on request'}

## Task Description
${finding.replace(/\s+/g, ' ')}

## Files in Scope
${files?.join('\n') || '- (not listed): the worker finds them'}

## Estimated Scope
- Files: ${scope.files ?? 'unknown'}
- Estimated lines changed: ${scope.lines === undefined ? 'unknown' : `~${scope.lines}`}

## Agent Prompt
${agentPrompt(job, scope.paths)}

## Completion Check
${check} The gate completes the task on the branch, and the checks run again on the merged result.

## Merge Strategy
${mergeStrategy}
`;
}

/** The prompt as it stands in the document, which the user may have edited before starting the job. */
export function promptOf(root: string, job: Job): string {
  const { lines, sections } = outline(readText(jobFile(root, job.slug, 'md')) ?? '');
  const from = sections.find(({ title }) => title === 'Agent Prompt');
  // The prompt may hold headings of its own, or a fence that is never closed and so hides the heading after it.
  const to = sections.findLast(({ title }) => title === 'Completion Check')?.start;
  return (from && lines.slice(from.bodyStart, to).join('\n').trim()) || agentPrompt(job);
}

export function setStatus(root: string, job: Job, status: JobStatus, reason?: string): void {
  Object.assign(job, { status, reason });
  const path = jobFile(root, job.slug, 'md');
  const document = readText(path);
  const updated = document?.replace(/^- status: .*/m, `- status: ${status}`);
  if (updated && updated !== document) writeJobFile(root, job.slug, 'md', updated);
}
