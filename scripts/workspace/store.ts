import { mkdirSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import type { SchemaName } from '../../schemas/index.ts';
import { parseJson, violations } from './documents.ts';
import { MB, readOwn, readText } from './files.ts';
import { isObject } from './objects.ts';
import { errorCode, explain, Problem } from './problem.ts';

const STALE_MS = 5000;
const PATIENCE_MS = 25_000;

/** A lock left by a crash never looks stale once the clock has been set back past it. */
function dropIfFromTheFuture(path: string): void {
  const stat = statSync(`${path}.lock`, { throwIfNoEntry: false });
  if (stat && stat.mtimeMs > Date.now() + STALE_MS) rmSync(`${path}.lock`, { recursive: true, force: true });
}

/** Loads what locking and atomic writes need, for a caller that is waiting for git anyway. */
export const prepareToWrite = () => Promise.all([import('proper-lockfile'), import('node:worker_threads')]);

/** Left to itself, the lock library copies all of `fs` at each call, which loads its streams. */
const fs = { mkdirSync, rmdirSync, statSync, utimesSync };

async function acquire(path: string, patienceMs: number): Promise<() => void> {
  const { lockSync } = await import('proper-lockfile');
  mkdirSync(dirname(path), { recursive: true });
  for (const began = process.uptime(); ; await sleep(5 + Math.random() * 40)) {
    try {
      return lockSync(path, { fs, realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      const waited = (process.uptime() - began) * 1000;
      if (waited > STALE_MS) dropIfFromTheFuture(path);
      if (waited > patienceMs) throw new Problem(`${path} is locked by another process. Try again when it ends.`);
    }
  }
}

export async function withLock<T>(path: string, work: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const release = await acquire(path, patienceMs);
  try {
    return await work();
  } finally {
    try {
      release();
    } catch {
      // Another process took the lock for stale.
    }
  }
}

type Migration = (old: Record<string, unknown>) => Record<string, unknown>;

/**
 * A stored record, or undefined when there is none. One that is damaged or too new is left as it is. Each of the
 * `migrations` leads from one format version to the next, starting at 1.
 */
export function readRecord<T>(
  path: string,
  schema: SchemaName,
  migrations: Migration[] = [],
  isPlaceholder?: (value: Record<string, unknown>) => boolean,
): T | undefined {
  const damaged = (cause: string) =>
    new Problem(`${path} is damaged: ${cause} The file was left as it is: repair it, or move it away.`);
  let value: unknown;
  try {
    // People write some of the others by hand.
    const text = (schema === 'task' || schema === 'job' ? readOwn : readText)(path, 64 * MB);
    if (text === undefined) return undefined;
    value = parseJson(text, 'it');
  } catch (error) {
    throw error instanceof Problem ? damaged(explain(error).replace(' Correct it.', '')) : error;
  }
  const version = isObject(value) && typeof value.version === 'number' ? value.version : Number.NaN;
  if (version > migrations.length + 1) {
    throw new Problem(`${path} has format version ${version}, from a newer ouroboros-loops. Update the plugin.`);
  }
  try {
    if (isObject(value) && version >= 1) value = migrations.slice(version - 1).reduce((old, next) => next(old), value);
  } catch (error) {
    throw damaged(`it is not a whole record of format version ${version} (${explain(error)}).`);
  }
  if (isObject(value) && isPlaceholder?.(value)) return undefined;
  const found = violations(schema, value);
  if (found.length > 0) throw damaged(found.join(' '));
  return value as T;
}

export function writeText(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text);
}

export function writeRecord(path: string, record: object): void {
  writeText(path, `${JSON.stringify(record, null, 2)}\n`);
}
