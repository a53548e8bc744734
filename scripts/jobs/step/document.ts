// The files in .ouroboros/branch-plans: a job's document, and its markers.

import { rmSync } from 'node:fs';
import type { Job } from '../../../schemas/job.ts';
import { readText } from '../../workspace/files.ts';
import { outline } from '../../workspace/markdown.ts';
import { projectPath, writableProjectPath } from '../../workspace/repo.ts';
import { redacted } from '../../workspace/secrets.ts';
import { writeText } from '../../workspace/store.ts';
import { bullets, joined, oneLine } from '../../workspace/text.ts';
import { branchOf } from '../store.ts';
import { type Scope, triggersMet } from './triggers.ts';

export const jobFile = (root: string, id: string, extension: string) =>
  projectPath(root, 'branch-plans', `${id}.${extension}`);

export function writeJobFile(root: string, id: string, extension: string, text: string): void {
  writeText(writableProjectPath(root, 'branch-plans', `${id}.${extension}`), redacted(text));
}

export function removeMarkers(root: string, id: string): void {
  for (const marker of ['done', 'error']) rmSync(jobFile(root, id, marker), { force: true });
}

export function agentPrompt(slug: string, finding: string, paths: string[] = []): string {
  return joined(
    '\n\n',
    finding,
    paths.length > 0 && `Files in scope:\n${bullets(paths)}`,
    `You are in a worktree of your own, and your work goes on the branch ${branchOf({ id: slug })}. Don't switch branches, merge or push. Make the change and run the tests. If you commit, use messages of the form \`[branch] ${slug}: <summary>\`.`,
  );
}

export const dayOf = (time: string | number) => new Date(time).toLocaleDateString('sv-SE');

export interface Described {
  slug: string;
  finding: string;
  iteration: number;
}

export function jobDocument(
  { slug, finding, iteration }: Described,
  scope: Scope,
  checks: string[],
  mergeStrategy: string,
): string {
  const files = scope.paths?.map(
    (path) => `- ${oneLine(path.includes(': ') ? path : `${path}: as the task describes`, 300)}`,
  );
  const check =
    checks.length > 0
      ? `These pass: ${checks.map((command) => `\`${command}\``).join(', ')}.`
      : 'The project has no checks.';
  return `# Branch Plan: ${slug}

- created_at: ${dayOf(Date.now())}
- iteration: ${iteration}
- branch_name: ${branchOf({ id: slug })}
- status: pending
- trigger: ${triggersMet(finding, scope).join('; ') || 'none; queued on request'}

## Task Description
${finding.replace(/\s+/g, ' ')}

## Files in Scope
${files?.join('\n') || '- (not listed): the worker finds them'}

## Estimated Scope
- Files: ${scope.files ?? 'unknown'}
- Estimated lines changed: ${scope.lines === undefined ? 'unknown' : `~${scope.lines}`}

## Agent Prompt
${agentPrompt(slug, finding, scope.paths)}

## Completion Check
${check} The gate completes the task on the branch, and the checks run again on the merged result.

## Merge Strategy
${mergeStrategy}
`;
}

/** The prompt as it stands in the document, which the user may have edited before starting the job. */
export function promptOf(root: string, { id }: Job): string | undefined {
  const { lines, sections } = outline(readText(jobFile(root, id, 'md')) ?? '');
  const from = sections.find(({ title }) => title === 'Agent Prompt');
  // The prompt may hold headings of its own, or a fence that is never closed and so hides the heading after it.
  const to = sections.findLast(({ title }) => title === 'Completion Check')?.start;
  return (from && lines.slice(from.bodyStart, to).join('\n').trim()) || undefined;
}
