import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { G, planned, prd } from '../../jobs/project.ts';
import { gitHub } from '../../rig/github.ts';
import { run } from '../../rig/hosts.ts';
import { cleanEnv, launcher } from '../../rig/repo.ts';

/** A complete plan with an open pull request. `later` is the agent of its additions, and has `$prompt`. */
export async function shipped(t, later: string, options = {}, config = {}) {
  const addition = `prompt=$(cat ${G}/prompt-); printf '%s\\n' "$prompt" >>${G}/later; ${later}`;
  const script = `if [ -n "$OUROBOROS_ITEM" ]; then echo 1 >A.txt; else ${addition}; fi`;
  const repo = planned(prd({ id: 'A' }), script, { config });
  const hub = await gitHub(t, repo, options);
  assert.equal(repo.run().code, 0);
  repo.git('push', '--quiet', hub.bare, 'ouroboros/shop');
  const pull = hub.openPull({ headRefName: 'ouroboros/shop' });
  const env = cleanEnv(hub.env);
  const cli = (...args: string[]) => run([process.execPath, launcher, ...args], repo.dir, env);
  return {
    repo,
    hub,
    pull,
    env,
    cli,
    prompts: () => (existsSync(join(repo.dir, '.git/later')) ? repo.read('.git/later') : ''),
    record: () => JSON.parse(repo.read('.git/ouroboros/jobs/shop/job.json')),
  };
}
