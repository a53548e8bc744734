// News for a session from work that went on without it. The launcher looks for this file too.
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { readText } from '../workspace/files.ts';
import { type Repo, statePath } from '../workspace/repo.ts';
import { fileKey } from './task-store.ts';

const noticePath = (repo: Repo, session: string) => statePath(repo, 'notices', fileKey(session));

export function leaveNotice(repo: Repo, session: string, text: string): void {
  const path = noticePath(repo, session);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${text}\n`);
}

/** Each notice is given once. */
export function takeNotices(repo: Repo, session: string): string | undefined {
  const path = noticePath(repo, session);
  const text = readText(path);
  if (text !== undefined) rmSync(path, { force: true });
  return text?.trim();
}
