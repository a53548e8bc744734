// The branch job that a task belongs to. A job can fail or conflict after its task is complete.
import { dirname } from 'node:path';
import type { Job } from '../../schemas/state.ts';
import { readState, taskOfJob } from '../improve/state.ts';
import type { Task } from '../task/record.ts';
import { readText } from '../workspace/files.ts';
import { projectPath, type Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';

export interface JobFacts extends Pick<Job, 'slug' | 'base' | 'finding'> {
  /** What keeps its complete task from being merged, and the command that tries again. */
  trouble?: { why: string; command: string };
}

function troubleOf(root: string, { slug, status, reason }: Job): JobFacts['trouble'] {
  if (status === 'merged') return undefined;
  const failure = readText(projectPath(root, 'branch-plans', `${slug}.error`))?.trim();
  if (failure || status === 'failed')
    return {
      why: `its job stopped: ${oneLine(failure || reason || 'no reason was given', 600)}`,
      command: `ouroboros branch run ${slug}`,
    };
  if (status !== 'conflict') return undefined;
  return { why: `it was not merged: ${oneLine(reason ?? '', 600)}`, command: `ouroboros branch merge ${slug}` };
}

export function jobOf(repo: Repo, task: Task): JobFacts | undefined {
  if (task.inMainCheckout || task.item) return undefined;
  // `repo` may be the job's own worktree, which lists no jobs.
  for (const root of new Set([repo.root, dirname(repo.commonDir)])) {
    try {
      const job = readState(root).branch_plans?.find((one) => taskOfJob(one) === task.id);
      if (!job) continue;
      const { slug, base, finding } = job;
      return { slug, base, finding, trouble: task.status === 'complete' ? troubleOf(root, job) : undefined };
    } catch {
      // `status` names a damaged state, and the task's own facts are worth having without it.
    }
  }
  return undefined;
}
