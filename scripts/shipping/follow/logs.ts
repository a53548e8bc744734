// A failed check's log, as an agent may read it.

import { closeSync, fstatSync, openSync, readSync, rmSync } from 'node:fs';
import { failureExcerpt } from '../../evidence/failure-excerpt.ts';
import { MB } from '../../workspace/files.ts';
import { redacted } from '../../workspace/secrets.ts';
import { writeText } from '../../workspace/store.ts';
import { printable } from '../../workspace/text.ts';
import { type Check, type RequestState, saveLog } from '../github.ts';

export interface Log {
  path: string;
  excerpt: string;
}

const MOST_BYTES = 32 * MB;

function endOf(path: string): string {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const bytes = Buffer.alloc(Math.min(size, MOST_BYTES));
    readSync(file, bytes, 0, bytes.length, size - bytes.length);
    return size > MOST_BYTES
      ? bytes.toString().replace(/^.*/, '(The start of this log is left out.)')
      : bytes.toString();
  } finally {
    closeSync(file);
  }
}

/** Colours go first, since one may stand in the middle of a secret. */
export const cleanLog = (raw: string) => redacted(printable(raw).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, ''));

/** Actions opens each step with a group that shows its command, and marks the one that fails with an error. */
export function failingStep(log: string): string {
  const error = log.search(/^##\[error\]/m);
  if (error < 0) return log;
  const start = Math.max(log.lastIndexOf('##[group]Run ', error), 0);
  const length = log.slice(error).search(/^(?:##\[group\]Run |Post job cleanup)/m);
  const step = log.slice(start, length < 0 ? undefined : error + length);
  // The rest of the opening group is the step's environment.
  const output = step.startsWith('##[group]Run ') ? step.indexOf('\n##[endgroup]') : -1;
  const shown = output < 0 ? step : step.slice(0, step.indexOf('\n')) + step.slice(output);
  return shown.replace(/^##\[\w+\]/gm, '');
}

export async function logOf(request: RequestState, check: Check, path: string): Promise<Log | undefined> {
  const raw = `${path}.part`;
  try {
    if (!(await saveLog(request, check, raw))) return undefined;
    const log = cleanLog(endOf(raw));
    writeText(path, log);
    return { path, excerpt: failureExcerpt(failingStep(log).slice(-MB)).excerpt };
  } finally {
    rmSync(raw, { force: true });
  }
}
