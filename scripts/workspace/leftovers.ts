// Ends what a program left running outside its process group. Its descendants are known by a variable that they inherit.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { MB } from './files.ts';

/** Its value must be one that no other program was given. */
export const LINEAGE = 'OUROBOROS_LINEAGE';

const POLL_MS = 50;
const GRACE_MS = 2000;
const GIVE_UP_MS = 4000;

function environmentOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1');
  } catch {
    return '';
  }
}

function bearersOf(entry: string): number[] {
  if (process.platform === 'darwin') {
    const ps = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], { encoding: 'utf8', maxBuffer: 64 * MB });
    const lines = (ps.stdout ?? '').split('\n').filter((line) => line.includes(` ${entry}`));
    return lines.map((line) => Number.parseInt(line, 10)).filter((pid) => pid > 1);
  }
  try {
    // A sandbox may show the /proc of another namespace, where the numbers are someone else's.
    if (readlinkSync('/proc/self') !== String(process.pid)) return [];
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    return pids.filter((pid) => environmentOf(pid).split('\0').includes(entry)).map(Number);
  } catch {
    return [];
  }
}

/** Looks again after each signal, since a process may start another as it ends. */
export async function endLeftovers(lineage: string): Promise<void> {
  const asked = new Set<number>();
  for (let waited = 0; waited < GIVE_UP_MS; waited += POLL_MS) {
    const pids = bearersOf(`${LINEAGE}=${lineage}`);
    if (pids.length === 0) return;
    for (const pid of pids) {
      try {
        if (waited >= GRACE_MS) process.kill(pid, 'SIGKILL');
        else if (!asked.has(pid)) process.kill(pid, 'SIGTERM');
      } catch {
        // It has just ended.
      }
      asked.add(pid);
    }
    await sleep(POLL_MS);
  }
}
