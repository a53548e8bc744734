import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanEnv, launcher, type Repo, scratch } from './repo.ts';

export const FIX = `echo 'exports.add = (a, b) => a + b;' > add.js`;
export const SIGNAL = 'echo IMPLEMENTATION_COMPLETE';
export const APPROVE = 'echo "VERDICT: approved"; echo REVIEW_COMPLETE';

/**
 * An argv launcher that runs the next shell script for its task and role at each launch, and repeats the last one.
 * `scripts` is keyed by a task's id, less the number of a later try, or by `reviewer` or `worker`.
 * In a script, `$D` is a folder that the test can see.
 */
export function scriptedAgent(scripts: Record<string, string[]>) {
  const dir = scratch();
  for (const [key, list] of Object.entries({ reviewer: [APPROVE], ...scripts })) {
    for (const [n, script] of list.entries()) writeFileSync(join(dir, `${key}.${n + 1}`), script);
    writeFileSync(join(dir, `${key}.last`), list.at(-1));
  }
  const program = `D=$0; key=$OUROBOROS_TASK; [ -e "$D/$key.last" ] || key=\${key%-[0-9]}; [ -e "$D/$key.last" ] || key=worker; [ "$OUROBOROS_ROLE" = reviewer ] && key=reviewer
echo >> "$D/$key.count"; n=$(($(wc -l < "$D/$key.count"))); cat > "$D/$key.prompt.$n"
[ -e "$D/$key.$n" ] || n=last; . "$D/$key.$n"`;
  const read = (name: string) => (existsSync(join(dir, name)) ? readFileSync(join(dir, name), 'utf8') : '');
  return {
    dir,
    argv: ['sh', '-c', program, dir],
    read,
    launches: (key = 'worker') => read(`${key}.count`).length,
    prompt: (n: number, key = 'worker') => read(`${key}.prompt.${n}`),
  };
}

/** Waits for a condition that another process brings about. Only a hang reaches the limit. */
export async function eventually<T>(condition: () => T): Promise<T> {
  for (let tries = 0; tries < 2400; tries++) {
    const value = condition();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Never came true: ${condition}`);
}

export function inBackground(repo: Repo, args: string[]) {
  const child = spawn(process.execPath, [launcher, ...args], { cwd: repo.dir, env: cleanEnv(), stdio: 'ignore' });
  return { child, exited: once(child, 'exit').then(([code]) => code) };
}
