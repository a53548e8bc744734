// News for the session that queued a job or handed off a task. The launcher looks for this file too.
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { readState } from '../improve/state.ts';
import { planNews } from '../report/status-line.ts';
import { storedPlan } from '../task/plan.ts';
import { fileKey, findTask } from '../task/store.ts';
import { readOwn } from '../workspace/files.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { jobsIn } from './job.ts';

const noticePath = (repo: Repo, session: string) => statePath(repo, 'notices', fileKey(session));

export function leaveNotice(repo: Repo, session: string, slug: string, line: string): void {
  const path = noticePath(repo, session);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${slug} ${line}\n`);
}

/** Each job's latest news, once, unless the job has been merged since. */
export function takeNotices(repo: Repo, session: string): string[] {
  const path = noticePath(repo, session);
  const text = readOwn(path);
  if (text === undefined) return [];
  const latest = new Map([...text.matchAll(/^(\S+) (.*)$/gm)].map(([, slug, line = '']) => [slug, line]));
  for (const { slug, status, plan } of jobsIn(readState(repo.root))) {
    // A plan may have been resumed or cancelled since.
    const whole = plan && latest.has(slug) && findTask(repo, slug);
    if (whole) latest.set(slug, planNews(whole, storedPlan(repo, slug)));
    if (status === 'merged') latest.delete(slug);
  }
  rmSync(path, { force: true });
  return [...latest.values()];
}
