// Locks between processes. One that stands still for five seconds can lose its lock, and must then write nothing.
import { mkdirSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Problem } from './problem.ts';

const STALE_MS = 5000;
const PATIENCE_MS = 25_000;

interface Lock {
  path: string;
  /** How its folder looked when we last touched it. */
  stamp?: string;
}

const held = new Set<Lock>();

function stampOf({ path }: Lock): string {
  const stat = statSync(`${path}.lock`, { bigint: true, throwIfNoEntry: false });
  return `${stat?.ino} ${stat?.mtimeNs}`;
}

const isLost = (lock: Lock) => held.has(lock) && lock.stamp !== stampOf(lock);

/** The library finds out only on a timer, which can't run between our reading and our writing. */
export function requireLocks(): void {
  const lost = [...held].find(isLost);
  if (lost)
    throw new Problem(`Another process took the lock on ${lost.path}, so the update was not stored. Try again.`);
}

/** A lock left by a crash never looks stale once the clock has been set back past it. */
function dropIfFromTheFuture(path: string): void {
  const stat = statSync(`${path}.lock`, { throwIfNoEntry: false });
  if (stat && stat.mtimeMs > Date.now() + STALE_MS) rmSync(`${path}.lock`, { recursive: true, force: true });
}

/** Left to itself, the library copies all of `fs` at each call, and removes a lock that is by now another's. */
const filesFor = (lock: Lock) => ({
  mkdirSync,
  statSync,
  rmdirSync: (folder: string) => isLost(lock) || rmdirSync(folder),
  utimesSync(folder: string, accessed: Date, modified: Date): void {
    if (isLost(lock)) return;
    utimesSync(folder, accessed, modified);
    lock.stamp = stampOf(lock);
  },
});

async function acquire(lock: Lock, patienceMs: number): Promise<() => void> {
  const { path } = lock;
  const { lockSync } = await import('proper-lockfile');
  mkdirSync(dirname(path), { recursive: true });
  for (const began = process.uptime(); ; await sleep(5 + Math.random() * 40)) {
    try {
      const release = lockSync(path, { fs: filesFor(lock), realpath: false, stale: STALE_MS, onCompromised() {} });
      lock.stamp = stampOf(lock);
      held.add(lock);
      return release;
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      const waited = (process.uptime() - began) * 1000;
      if (waited > STALE_MS) dropIfFromTheFuture(path);
      if (waited > patienceMs) throw new Problem(`${path} is locked by another process. Try again when it ends.`);
    }
  }
}

export async function withLock<T>(path: string, work: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const lock = { path };
  const release = await acquire(lock, patienceMs);
  try {
    return await work();
  } finally {
    try {
      release();
    } catch {
      // The library has already given up a lock that was lost.
    }
    held.delete(lock);
  }
}
