// OpenCode runs plugins in its own Bun, so the gate is reached as in any other host: through the launcher, on Node.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { launcherPath } from '../../../workspace/plugin.ts';
import type { Answer, Payload } from '../../event.ts';

const require = createRequire(launcherPath);
const { nothingToDo } = require('./lib/idle.js') as { nothingToDo(payload: Payload): boolean };
const { missingDependencies } = require('./lib/dependencies.js') as { missingDependencies(): string[] };

/** As long as the other hosts are told to allow a stop hook. */
const LONGEST_MS = 2 * 60 * 60_000;

function launch(args: string[], input: string, signal?: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile('node', [launcherPath, ...args], { signal, timeout: LONGEST_MS }, (error, stdout, stderr) =>
      error
        ? reject(new Error(stderr.trim() || `${error.message}. Node 20 or later must be on PATH.`))
        : resolve(stdout),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** Any command makes the launcher install what is missing. */
export async function ensureDependencies(): Promise<void> {
  if (missingDependencies().length > 0) await launch(['--version'], '');
}

/** Without its message, a stop is only of interest in a session that has a task. */
export const hasTask = (stop: Payload) => !nothingToDo({ ...stop, last_assistant_message: '' });

export async function callHook(payload: Payload, signal?: AbortSignal): Promise<Answer> {
  if (nothingToDo(payload)) return {};
  try {
    const output = await launch(['hook', 'opencode'], JSON.stringify({ ...payload, pid: process.pid }), signal);
    const { systemMessage, ...answer } = JSON.parse(output || '{}') as Answer & { systemMessage?: string };
    return { user: systemMessage, ...answer };
  } catch (error) {
    return signal?.aborted
      ? {}
      : { user: `ouroboros-loops could not run, so the gate is off: ${(error as Error).message}` };
  }
}

/** A folder for PATH that has `ouroboros`. OpenCode keeps a git plugin under its URL, whose colon PATH can't hold. */
export function commandFolder(): string {
  if (!launcherPath.includes(delimiter)) return dirname(launcherPath);
  const name = `bin-${createHash('sha1').update(launcherPath).digest('hex').slice(0, 12)}`;
  const link = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ouroboros-loops', name, 'ouroboros');
  mkdirSync(dirname(link), { recursive: true });
  if (!existsSync(link)) symlinkSync(launcherPath, link);
  return dirname(link);
}
