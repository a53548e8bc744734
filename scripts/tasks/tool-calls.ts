import { appendFileSync, statSync } from 'node:fs';
import type { Repo } from '../workspace/repo.ts';
import { taskPath } from './task-store.ts';

export function noteToolCall(repo: Repo, id: string): void {
  appendFileSync(taskPath(repo, id, 'tool-calls'), '.');
}

export function toolCalls(repo: Repo, id: string): number {
  return statSync(taskPath(repo, id, 'tool-calls'), { throwIfNoEntry: false })?.size ?? 0;
}
