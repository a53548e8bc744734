import type { LoopFinding, State } from '../../schemas/state.ts';
import { violations } from '../workspace/documents.ts';
import { MB } from '../workspace/files.ts';
import { isObject } from '../workspace/objects.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { projectPath, writableProjectPath } from '../workspace/repo.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import { readRecord, withLock, writeRecord } from '../workspace/store.ts';
import { oneLine } from '../workspace/text.ts';

export type { State };

const MAX_BYTES = 8 * MB;
const MAX_DEPTH = 32;
const TAG = /\s{0,20}\[(?:RESOLVED|DEFERRED)(?::[^\]]{0,1000})?\]\s*/g;

export const textOf = (finding: LoopFinding) =>
  typeof finding === 'string' ? finding : (finding.description ?? JSON.stringify(finding));
export const untagged = (text: string) => text.replace(TAG, ' ').trim();
export const isDeferred = (text: string) => text.includes('[DEFERRED') && !text.includes('[RESOLVED');
export const isOpenFinding = (text: string) => !text.includes('[DEFERRED') && !text.includes('[RESOLVED');

export const findingTexts = (state: State) =>
  Object.values(state.findings ?? {})
    .flat()
    .map(textOf);

export const readState = (root: string): State => readRecord<State>(projectPath(root, 'state.json'), 'state') ?? {};

/** Read, change and write under the lock. A change that leaves the state invalid writes nothing. */
export function updateState<T>(root: string, change: (state: State) => T): Promise<T> {
  const path = writableProjectPath(root, 'state.json');
  return withLock(path, () => {
    const before = readState(root);
    const changed = structuredClone(before);
    const result = change(changed);
    const state = redactedData(changed);
    const found = violations('state', state);
    if (Buffer.byteLength(JSON.stringify(state, null, 2)) > MAX_BYTES)
      found.push('it would be over the limit of 8 MB.');
    if (found.length > 0) throw new UsageProblem(`${path} was not changed: ${found.join(' ')}`);
    if (JSON.stringify(state) === JSON.stringify(before)) return result;
    writeRecord(path, { version: 1, ...state });
    return result;
  });
}

function safeKey(key: string): string {
  if (key === '__proto__' || key === '') throw new UsageProblem(`"${key}" can't be a key of the state.`);
  return key;
}

function identity(item: unknown): string {
  if (typeof item === 'string') return `text ${untagged(redacted(item))}`;
  if (isObject(item) && typeof item.description === 'string')
    return `described ${untagged(redacted(item.description))}`;
  if (isObject(item) && typeof item.slug === 'string') return `slug ${item.slug}`;
  return JSON.stringify(item, (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/** Appends what is new. A tagged copy of an entry retags it, and a plan is known by its slug. */
function mergeLists(old: unknown[], added: unknown[], place: string[]): unknown[] {
  const merged = [...old];
  const positions = new Map(old.map((item, at) => [identity(item), at]));
  for (const item of added) {
    const at = positions.get(identity(item));
    if (at === undefined) positions.set(identity(item), merged.push(item) - 1);
    else if (typeof item !== 'string') merged[at] = deepMerge(merged[at], item, place);
    else if (untagged(item) !== item.trim()) merged[at] = item;
  }
  return merged;
}

function kind(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : 'a plain value';
}

export function deepMerge(old: unknown, added: unknown, place: string[] = []): unknown {
  if (place.length > MAX_DEPTH) throw new UsageProblem(`The JSON is nested more than ${MAX_DEPTH} deep.`);
  if (kind(old) !== 'a plain value' && kind(old) !== kind(added)) {
    throw new UsageProblem(
      `${oneLine(place.join('.')) || 'The state'} is ${kind(old)}, and can't be merged with ${kind(added)}. Nothing was changed. To replace it, use \`ouroboros state set\`.`,
    );
  }
  if (Array.isArray(added)) return mergeLists(Array.isArray(old) ? old : [], added, place);
  if (!isObject(added)) return added;
  const merged = isObject(old) ? { ...old } : {};
  for (const [key, value] of Object.entries(added)) {
    merged[safeKey(key)] = deepMerge(Object.hasOwn(merged, key) ? merged[key] : undefined, value, [...place, key]);
  }
  return merged;
}

export const mergeInto = (state: State, added: unknown) => Object.assign(state, deepMerge(state, added));

/** A key is a path such as `findings.issues`. */
export function valueAt(state: State, key: string): unknown {
  const step = (value: unknown, name: string) =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, name) ? (value as State)[name] : undefined;
  return key.split('.').reduce(step, state);
}

export function setAt(state: State, key: string, value: unknown): void {
  const names = key.split('.').map(safeKey);
  const last = names.pop() ?? '';
  let holder: Record<string, unknown> = state;
  for (const name of names) {
    if (!Object.hasOwn(holder, name)) holder[name] = {};
    const inner = holder[name];
    if (!isObject(inner)) throw new UsageProblem(`${oneLine(name)} is not an object, so ${oneLine(key)} can't be set.`);
    holder = inner;
  }
  holder[last] = value;
}

/** The loop's own jobs that are neither merged nor failed. */
export const openJobs = ({ branch_plans = [] }: State) =>
  branch_plans.filter(({ plan, status }) => !plan && status !== 'merged' && status !== 'failed');
