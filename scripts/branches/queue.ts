// From candidates to jobs.

import { existsSync } from 'node:fs';
import { mergeInto, type State, textOf, updateState } from '../improve/state.ts';
import { refuseLongGoal } from '../task/goal.ts';
import { projectChecks } from '../task/rules.ts';
import { commitOf, currentBranch, git } from '../workspace/git-client.ts';
import { Problem } from '../workspace/problem.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import type { Settings } from '../workspace/settings.ts';
import { slugOf } from '../workspace/slug.ts';
import { isFinished, type Job, jobFile, jobsIn, tagFinding, writeJobFile } from './job.ts';
import { jobDocument } from './job-document.ts';
import { type Scope, scopeOf } from './triggers.ts';

/** What `branch add` knew about a candidate. The list itself holds plain strings. */
interface Request {
  description: string;
  scope: Scope;
  session: string | null;
}

const requestsIn = (state: State) => (Array.isArray(state.branch_requests) ? state.branch_requests : []) as Request[];

/** Resolves to the job that already covers the request, if there is one. */
export function queue(root: string, given: Request): Promise<Job | undefined> {
  refuseLongGoal(given.description + given.scope.paths?.join());
  const request = redactedData(given);
  return updateState(root, (state) => {
    const existing = jobsIn(state).find((job) => job.finding === request.description && !isFinished(job));
    if (existing) return existing;
    mergeInto(state, { branch_candidates: [request.description] });
    state.branch_requests = [
      ...requestsIn(state).filter(({ description }) => description !== request.description),
      request,
    ];
    return undefined;
  });
}

/** Turns each candidate into a pending job. One that has a job already, even a failed one, needs `branch add`. */
export async function promoteCandidates(root: string, settings: Settings, session: string | null): Promise<void> {
  const [base, base_commit] = await Promise.all([currentBranch(root), commitOf(root)]);
  if (!base_commit)
    throw new Problem('A branch needs a commit to start from. Make one, then run `ouroboros branch step` again.');
  const refs = new Set(
    (await git(root, ['for-each-ref', '--format=%(refname:lstrip=3)', 'refs/heads/ouroboros/'])).split('\n'),
  );
  const checks = (await projectChecks(root, settings)).checks.map(({ command }) => command);

  return updateState(root, (state) => {
    const jobs = jobsIn(state);
    const taken = (slug: string) =>
      refs.has(slug) ||
      jobs.some((job) => job.slug === slug) ||
      ['done', 'error'].some((marker) => existsSync(jobFile(root, slug, marker)));
    for (const finding of (state.branch_candidates ?? [])
      .map(textOf)
      .map(redacted)
      .filter((text) => text.trim())) {
      const request = requestsIn(state).find(({ description }) => description === finding);
      const existing = jobs.findLast((job) =>
        job.finding ? job.finding === finding : job.slug === slugOf(finding, () => false),
      );
      if (existing && !(request && isFinished(existing))) {
        existing.finding = finding;
        continue;
      }
      const slug = slugOf(finding, taken);
      const job: Job = {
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
      writeJobFile(
        root,
        slug,
        'md',
        jobDocument(job, scopeOf(finding, request?.scope), checks, settings.mergeStrategy),
      );
      tagFinding(state, job, 'DEFERRED:branch-pending');
      jobs.push(job);
    }
    Object.assign(state, { branch_plans: jobs, branch_candidates: [], branch_requests: undefined });
  });
}
