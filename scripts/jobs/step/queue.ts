// From candidates to jobs.

import { existsSync } from 'node:fs';
import type { Job } from '../../../schemas/job.ts';
import { worktreeFolder } from '../../git/worktree.ts';
import { mergeInto, type State, textOf, updateState } from '../../improve/state.ts';
import { refuseLongGoal } from '../../task/goal.ts';
import { projectChecks } from '../../task/rules.ts';
import type { Repo } from '../../workspace/repo.ts';
import { redacted, redactedData } from '../../workspace/secrets.ts';
import type { Settings } from '../../workspace/settings.ts';
import { slugOf } from '../../workspace/slug.ts';
import { startingPoint, takenNames } from '../open.ts';
import { createJob, listJobs, withJobsLocked } from '../store.ts';
import { agentPrompt, type Described, jobDocument, jobFile } from './document.ts';
import { isFinished, writeView } from './state.ts';
import { type Scope, scopeOf } from './triggers.ts';

/** What `branch add` knew about a candidate. The list itself holds plain strings. */
interface Request {
  description: string;
  scope: Scope;
  session: string | null;
}

const requestsIn = (state: State) => (Array.isArray(state.branch_requests) ? state.branch_requests : []) as Request[];

const jobFor = (repo: Repo, finding: string) => listJobs(repo).jobs.findLast((job) => job.finding?.text === finding);

/** Resolves to the job that already covers the request, if there is one. */
export async function queue(repo: Repo, given: Request): Promise<Job | undefined> {
  refuseLongGoal(given.description + given.scope.paths?.join());
  const request = redactedData(given);
  const existing = jobFor(repo, request.description);
  if (existing && !isFinished(existing)) return existing;
  await updateState(repo.root, (state) => {
    mergeInto(state, { branch_candidates: [request.description] });
    const others = requestsIn(state).filter(({ description }) => description !== request.description);
    state.branch_requests = [...others, request];
  });
  return undefined;
}

/** The fields of a job of one item. */
export function findingJob({ slug, finding, iteration }: Described, document: string, paths?: string[]) {
  const item = { id: 'work', kind: 'item', title: finding, text: agentPrompt(slug, finding, paths) };
  return { id: slug, title: finding, finding: { text: finding, iteration, document }, items: [item] };
}

/** Turns each candidate into a pending job. One that has a job already, even a failed one, needs `branch add`. */
export async function promoteCandidates(repo: Repo, settings: Settings, session: string | null): Promise<void> {
  const { root } = repo;
  // A folder that can't be used is refused while the candidates are still queued.
  worktreeFolder(repo, settings);
  const from = await startingPoint(repo);
  const checks = (await projectChecks(root, settings)).checks.map(({ command }) => command);
  const hasName = await takenNames(repo);
  const isTaken = (slug: string) =>
    hasName(slug) || ['done', 'error'].some((marker) => existsSync(jobFile(root, slug, marker)));
  const promote = (state: State, finding: string) => {
    const request = requestsIn(state).find(({ description }) => description === finding);
    const existing = jobFor(repo, finding);
    const isAskedAgain = request && existing && isFinished(existing);
    if (existing && !isAskedAgain) return;
    const described = { slug: slugOf(finding, isTaken), finding, iteration: state.iteration ?? 1 };
    const scope = scopeOf(finding, request?.scope);
    const document = jobDocument(described, scope, checks, settings.mergeStrategy);
    createJob(repo, { ...findingJob(described, document, scope.paths), ...from, session: request?.session ?? session });
  };
  await withJobsLocked(repo, () =>
    updateState(root, (state) => {
      const findings = (state.branch_candidates ?? []).map(textOf).map(redacted);
      for (const finding of findings.filter((text) => text.trim())) promote(state, finding);
      Object.assign(state, { branch_candidates: [], branch_requests: undefined });
    }),
  );
  await writeView(repo);
}
