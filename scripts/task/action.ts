// What a task's worker did last. It changes too often for the record, so it is a file whose time says when.

import { statSync } from 'node:fs';
import { readText } from '../workspace/files.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { writeWhole } from '../workspace/whole.ts';
import { taskPath } from './store.ts';

export function keepAction(repo: Repo, id: string, text: string): void {
  try {
    writeWhole(taskPath(repo, id, 'action'), oneLine(text));
  } catch {
    // It is only for show, and must not stop the work.
  }
}

export function keptAction(repo: Repo, id: string): { text: string; ms: number } | undefined {
  const path = taskPath(repo, id, 'action');
  const text = readText(path);
  return text ? { text, ms: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 } : undefined;
}
