// Whether a command is running a task's checks right now. Each one keeps a file fresh while it does, because a
// process in a sandbox can't be seen from a hook.
import { randomUUID } from 'node:crypto';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../workspace/files.ts';
import type { Repo } from '../workspace/repo.ts';
import { taskPath } from './store.ts';

const BEAT_MS = 1000;
const STALE_MS = 10_000;

export async function whileVerifying<T>(repo: Repo, id: string, work: () => Promise<T>): Promise<T> {
  const path = taskPath(repo, id, `verifying-${randomUUID()}`);
  writeFileSync(path, '.');
  const beat = setInterval(() => {
    try {
      writeFileSync(path, '.');
    } catch {
      // A missed beat costs an iteration at worst, which is no reason to lose the run.
    }
  }, BEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(beat);
    rmSync(path, { force: true });
  }
}

export function isVerifying(repo: Repo, id: string): boolean {
  const folder = taskPath(repo, id);
  const beatOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return namesIn(folder).some(
    (name) => name.startsWith('verifying-') && Math.abs(Date.now() - beatOf(name)) < STALE_MS,
  );
}
