import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { identify } from '../../../scripts/workspace/liveness.ts';
import { makeRepo } from '../../rig/repo.ts';
import { eventually, SIGNAL, scriptedAgent } from '../../rig/scripted-agent.ts';

export const writes = (file, text = 'new') => [`echo ${text} > ${file}; ${SIGNAL}`];

/** A project on the branch `trunk`, whose check fails once both `left` and `right` exist. `jobs` is keyed by slug. */
export function project(jobs = {}, settings = {}, files = {}) {
  const scripts = Object.fromEntries(
    Object.entries(jobs).map(([slug, list]) => [slug === 'reviewer' ? slug : `branch-${slug}`, list]),
  );
  const agent = scriptedAgent(scripts);
  const config = {
    approvalMode: 'autonomous',
    launcher: agent.argv,
    checks: { test: '! { test -e left && test -e right; }' },
    ...settings,
  };
  const repo = makeRepo(
    { '.ouroboros/config.json': JSON.stringify(config), 'a.txt': 'a\n', 'b.txt': 'b\n', ...files },
    { branch: 'trunk' },
  );
  const state = () => repo.json(['state', 'get']);
  const plan = (slug) => state().branch_plans.find((one) => one.slug === slug);
  const step = (...flags) => repo.cli(['branch', 'step', ...flags]).stdout;
  const has = (path) => existsSync(join(repo.dir, path));
  const start = (...slugs) => {
    repo.cli(['state', 'merge', JSON.stringify({ branch_candidates: slugs })]);
    return step();
  };
  const ended = async (slug) => {
    const { pid } = plan(slug);
    await eventually(() => !identify(pid));
  };
  return {
    ...{ agent, repo, state, plan, step, has, start, ended },
    async finish(...slugs) {
      start(...slugs);
      for (const slug of slugs) await ended(slug);
    },
    /** Everything about the user's checkout that a merge could disturb. */
    checkout: () => [
      repo.git('rev-parse', 'HEAD'),
      repo.git('status', '-sb', '-uall'),
      repo.git('diff', 'HEAD'),
      repo.git('stash', 'list'),
    ],
  };
}
