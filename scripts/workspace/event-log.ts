import { mkdirSync, renameSync, statSync } from 'node:fs';
import { MB } from './files.ts';
import { type Repo, statePath } from './repo.ts';
import { redactedData } from './secrets.ts';
import { appendWhole } from './whole.ts';

const ROTATE_AT = 4 * MB;

/** Appends to the local event log. The log decides nothing, so failing to write it never fails the work. */
export function logEvent(repo: Repo, event: { type: string; [field: string]: unknown }): void {
  const path = statePath(repo, 'events.jsonl');
  try {
    mkdirSync(statePath(repo), { recursive: true });
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > ROTATE_AT) renameSync(path, statePath(repo, 'events.1.jsonl'));
    appendWhole(path, `${JSON.stringify({ timestamp: new Date().toISOString(), ...redactedData(event) })}\n`);
  } catch {}
}
