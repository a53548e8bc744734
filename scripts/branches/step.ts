// The whole branch step. Each change to a plan is decided under the state's lock, so two steps can run at once.
import { quote } from 'shlex';
import type { Launcher } from '../hosts/launcher.ts';
import { readState, updateState } from '../improve/state.ts';
import { cancel } from '../task/lifecycle.ts';
import { isOpen, type Owner } from '../task/record.ts';
import { findTask, updateTask } from '../task/store.ts';
import { detectLauncher } from '../workers/detect.ts';
import { readText } from '../workspace/files.ts';
import { askGit, commitOf, currentBranch } from '../workspace/git.ts';
import { launcherPath } from '../workspace/plugin.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSettings, type Settings } from '../workspace/settings.ts';
import { oneLine } from '../workspace/text.ts';
import { launchDetached } from './job.ts';
import { alreadyMerged, markMerged, mergePlan, tipOf } from './merge.ts';
import {
  branchOf,
  isFinished,
  type Plan,
  planFile,
  plansIn,
  readPlan,
  recordActivity,
  standingOf,
  tagFinding,
  updatePlan,
  writePlanFile,
} from './plan.ts';
import { setStatus } from './plan-document.ts';
import { promoteCandidates } from './queue.ts';
import { openWorktree, worktreePath } from './worktree.ts';

const NO_OP = '[branch] No branch candidates. Passing through.';
const NO_SUPERPOWERS = '[SUPERPOWERS UNAVAILABLE] subagent-driven-development skipped — plugin not loaded';

/** Marks a plan as failed for good. Its worker sees its task cancelled and ends, so no process is ever signalled. */
export async function failPlan(repo: Repo, slug: string, cause: string): Promise<string> {
  const { root } = repo;
  const plan = await updatePlan(root, slug, (current, state) => {
    if (isFinished(current)) return current;
    const written = readText(planFile(root, slug, 'error'));
    if (written === undefined) writePlanFile(root, slug, 'error', `${cause}\n`);
    setStatus(root, current, 'failed', oneLine(written?.trim() || cause, 400));
    tagFinding(state, current, 'DEFERRED:branch-failed');
    recordActivity(state, `${slug} failed, and its finding is deferred`);
    return current;
  });
  if (plan.task && findTask(repo, plan.task))
    await updateTask(repo, plan.task, (task) => isOpen(task) && cancel(task, false));
  return plan.reason ?? cause;
}

async function reconcile(repo: Repo, plan: Plan, settings: Settings): Promise<string[]> {
  const { root } = repo;
  const { slug } = plan;
  const standing = standingOf(root, plan);
  if (standing === 'finished') return [];
  if (standing === 'running') return [`[BRANCH RUNNING] ${slug} — PID ${plan.pid} still active.`];
  if (standing === 'failed' || standing === 'died') {
    const reason = await failPlan(
      repo,
      slug,
      standing === 'died' ? 'the worker died without a marker' : 'it left an error marker',
    );
    return [
      `[BRANCH FAILED] ${slug} — background agent error. Finding deferred.`,
      `Cause: ${reason}. To go on: ouroboros branch run ${slug} [--note TEXT]`,
    ];
  }
  if (await alreadyMerged(root, plan)) return [await markMerged(repo, plan, plan.merge_commit ? 'earlier' : 'by hand')];
  if (standing === 'unstarted') {
    return plan.status === 'in-progress'
      ? [`[BRANCH PENDING] ${slug} — awaits its marker, ${planFile(root, slug, 'done')}`]
      : [];
  }
  // The worker may have recorded its commit since the plan was read.
  if (settings.approvalMode === 'autonomous')
    return [(await mergePlan(repo, readPlan(root, slug), { explicit: false, userApproves: false })).text];
  await updatePlan(root, slug, (current, state) => {
    if (isFinished(current) || current.status === 'conflict') return;
    setStatus(root, current, 'ready', current.reason);
    recordActivity(state, `${slug} is ready for review`);
  });
  return [`[BRANCH READY] ${slug} — review ${branchOf(plan)}, then run: ouroboros branch merge ${slug}`];
}

async function notification(
  repo: Repo,
  plan: Plan,
  settings: Settings,
  launcher: Launcher | undefined,
): Promise<string> {
  await updateState(repo.root, (state) => recordActivity(state, `wrote the plan ${plan.slug}, which awaits the user`));
  const byHand = ['git', 'worktree', 'add', '-b', branchOf(plan), worktreePath(repo, settings, plan.slug)];
  const withoutLauncher = `\nNo agent launcher was found, so that command only makes the worktree. Commit the work there, then run: ouroboros branch merge ${plan.slug}`;
  const argv = launcher ? ['node', launcherPath, 'branch', 'run', plan.slug] : byHand;
  return `[BRANCH REQUIRED] Large-scope task detected: ${oneLine(plan.finding ?? plan.slug, 400)}
Branch plan written: .ouroboros/branch-plans/${plan.slug}.md
To execute: cd ${quote(repo.root)} && ${argv.map(quote).join(' ')}
The main loop will pause this task until the branch is merged.${launcher ? '' : withoutLauncher}`;
}

async function launch(root: string, slug: string, settings: Settings, launcher: Launcher): Promise<string> {
  const [base, base_commit] = await Promise.all([currentBranch(root), commitOf(root)]);
  return updatePlan(root, slug, (plan, state) => {
    if (plan.status !== 'pending') return `[BRANCH RUNNING] ${slug} — PID ${plan.pid} still active.`;
    if (plan.base && plan.base !== base)
      return `[BRANCH QUEUED] ${slug} — starts at a \`branch step\` with ${plan.base} checked out.`;
    const running = plansIn(state).filter((one) => standingOf(root, one) === 'running').length;
    if (running >= settings.limits.parallelBranches)
      return `[BRANCH QUEUED] ${slug} — ${running} running; a later \`branch step\` starts it.`;
    plan.base_commit = base_commit;
    launchDetached(root, plan, launcher);
    recordActivity(state, `started ${slug} on ${branchOf(plan)}`);
    return `[BRANCH STARTED] ${slug} — PID ${plan.pid}, on ${branchOf(plan)} from ${base ?? 'HEAD'} at ${base_commit?.slice(0, 7)}. To watch: ouroboros branch logs ${slug} --follow`;
  });
}

/** For a subagent of the calling session, which has no process of its own to watch. */
async function prepareDispatch(repo: Repo, plan: Plan, settings: Settings): Promise<string> {
  const { root: worktree } = await openWorktree(repo, plan, settings);
  await updatePlan(repo.root, plan.slug, (current, state) => {
    setStatus(repo.root, Object.assign(current, { worktree }), 'in-progress');
    recordActivity(state, `dispatched ${plan.slug} to a subagent`);
  });
  const file = (extension: string) => planFile(repo.root, plan.slug, extension);
  return `[BRANCH DISPATCH] ${plan.slug}\nWorktree: ${worktree}\nPlan: ${file('md')}\nMarkers: ${file('done')} or ${file('error')}`;
}

/** Failed jobs that the user has finished and merged. One call to git rules out nearly all of them. */
async function mergedAfterFailing({ root }: Repo): Promise<Plan[]> {
  const failed = plansIn(readState(root)).filter(({ status, base_commit }) => status === 'failed' && base_commit);
  if (failed.length === 0) return [];
  const listing =
    (await askGit(root, [
      'for-each-ref',
      '--merged=HEAD',
      '--format=%(refname:lstrip=3) %(objectname)',
      'refs/heads/ouroboros/',
    ])) ?? '';
  const tips = new Map([...listing.matchAll(/^(\S+) (\w+)$/gm)].map(([, slug, tip]) => [slug, tip]));
  const moved = failed.filter(({ slug, base_commit }) => (tips.get(slug) ?? base_commit) !== base_commit);
  const merged = await Promise.all(moved.map((plan) => alreadyMerged(root, plan)));
  return moved.filter((_, i) => merged[i]);
}

export async function branchStep(
  repo: Repo,
  owner: Owner,
  hasSuperpowers: boolean,
  say: (line: string) => void,
): Promise<void> {
  const { root } = repo;
  const settings = await readSettings(root);
  if (settings.useSuperpowers && !hasSuperpowers) say(NO_SUPERPOWERS);
  const unfinished = () => plansIn(readState(root)).filter((plan) => !isFinished(plan));
  const rescued = await mergedAfterFailing(repo);
  for (const plan of rescued) say(await markMerged(repo, plan, 'by hand'));
  const candidates = readState(root).branch_candidates?.length;
  if (!candidates && unfinished().length === 0) return rescued.length > 0 ? undefined : say(NO_OP);

  worktreePath(repo, settings, '');
  if (candidates) await promoteCandidates(root, settings, owner.session);
  for (const { slug } of unfinished()) (await reconcile(repo, readPlan(root, slug), settings)).forEach(say);

  const launcher = await detectLauncher(settings.launcher, owner.host);
  for (const plan of unfinished().filter(({ status }) => status === 'pending')) {
    if (await tipOf(root, plan))
      say(
        `[BRANCH PENDING] ${plan.slug} — ${branchOf(plan)} is yours to finish. Then run: ouroboros branch merge ${plan.slug}`,
      );
    else if (settings.useSuperpowers && hasSuperpowers) say(await prepareDispatch(repo, plan, settings));
    else if (settings.approvalMode === 'autonomous' && launcher) say(await launch(root, plan.slug, settings, launcher));
    else say(await notification(repo, plan, settings, launcher));
  }
  say('[branch] Step complete.');
}
