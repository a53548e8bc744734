// News for the session that queued a job or handed off a task. The launcher looks for this file too.

import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Job } from '../../schemas/job.ts';
import { fileKey } from '../task/store.ts';
import { readText } from '../workspace/files.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { appendWhole } from '../workspace/whole.ts';
import { findJob } from './store.ts';

const noticePath = (repo: Repo, session: string) => statePath(repo, 'notices', fileKey(session));

/** A job's news is worded when it is told, since the job may have gone on. A task's comes as a `line`. */
export function leaveNotice(repo: Repo, session: string, about: string, line = ''): void {
  const path = noticePath(repo, session);
  mkdirSync(dirname(path), { recursive: true });
  appendWhole(path, `${about} ${line}\n`);
}

/** A hook calls this, and seldom has news to tell, so the wording is loaded only here. */
async function newsOfJob(repo: Repo, job: Job): Promise<string[]> {
  const [{ subjectOf }, { newsOf }] = await Promise.all([import('./view.ts'), import('../report/job.ts')]);
  const subject = await subjectOf(repo, job);
  return subject.job.merged ? [] : [newsOf(subject)];
}

/** The latest news of each, once, unless it has been merged since. */
export async function takeNotices(repo: Repo, session: string): Promise<string[]> {
  const path = noticePath(repo, session);
  const news: string[] = [];
  const written = (readText(path) ?? '').matchAll(/^(\S+) (.*)$/gm);
  const latest = new Map([...written].map(([, about = '', line = '']) => [about, line]));
  for (const [about, line] of latest) {
    const job = findJob(repo, about);
    news.push(...(job?.rules ? await newsOfJob(repo, job) : [line]));
  }
  rmSync(path, { force: true });
  return news;
}
