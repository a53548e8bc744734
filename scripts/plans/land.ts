// Puts a proven item on the plan's branch: one commit, with its tick, verified on top of whatever has landed.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Baseline, CheckResult } from '../../schemas/checks.ts';
import { acceptedMessage, agentsMessage, summaryOf } from '../branches/messages.ts';
import { boundsOf } from '../branches/worktree.ts';
import { breaksNothing, passed } from '../evidence/baseline.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, isLeftOut, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { failedBefore, failureAdvice } from '../requirements/checks.ts';
import { inertSubject } from '../shipping/inert.ts';
import { frozenPath, type Item } from '../task/plan.ts';
import type { Task } from '../task/record.ts';
import { withChecks } from '../task/rules.ts';
import { treeSource, updateTask } from '../task/store.ts';
import { resultOn, runChecks } from '../task/verify.ts';
import { stage, stageHooksFixes } from '../workspace/commits.ts';
import { git } from '../workspace/git.ts';
import { tryGit } from '../workspace/git-client.ts';
import { clip, joined, oneLine, someOf } from '../workspace/text.ts';
import { ticked } from './formats/index.ts';
import { advance, dropWork, markOf } from './refs.ts';
import { applyWork, markedFiles, moveSlot, type Slot } from './slot.ts';
import { type PlanRun, save, setStatus } from './state.ts';

export const subjectOf = ({ id, title }: Item) => `${summaryOf(id)}: ${summaryOf(title)}`;

/** Only if every result can be read, since a failure that can't may have changed. */
function asBaselines(results: (CheckResult | undefined)[]): Record<string, Baseline> | undefined {
  const baselines: Record<string, Baseline> = {};
  for (const result of results) {
    if (!result || !breaksNothing(result) || result.old?.some(({ digest }) => digest)) return undefined;
    const headline = passed(result) ? undefined : result.headline;
    baselines[result.command] = { taken: true, headline, tests: result.tests, failures: result.old ?? [] };
  }
  return baselines;
}

const MESSAGE_REFUSED =
  'The commit-msg hook refused its message. An agent can commit the work with one that passes, which is then used. The user can name a ticket with --note. The hook said:';

/** Resolves to what a hook said, if it refused. */
async function commitWithTick(run: PlanRun, slot: Slot, item: Item, task: Task): Promise<string | undefined> {
  const { root } = slot.repo;
  const { tracked, file } = run.plan;
  const literally = { env: { GIT_LITERAL_PATHSPECS: '1' } };
  if (tracked) {
    await git(root, ['restore', '--source=HEAD', '--worktree', '--', tracked], literally);
    writeFileSync(join(root, tracked), await ticked(readFileSync(join(root, tracked)), file, item.id));
    await git(root, ['add', '--force', '--', tracked], literally);
  }
  const bounds = boundsOf(task.rules.settings, run.signal);
  const whole =
    summaryOf(item.title).endsWith('…') &&
    inertSubject(oneLine(item.title, 600))
      .replace(/(.{1,72})(?: |$)/g, '$1\n')
      .trim();
  const wording = {
    usual: subjectOf(item),
    words: summaryOf(item.title).toLowerCase(),
    body: joined('\n\n', whole, markOf(run.plan, item)),
    written: agentsMessage(slot.repo, task),
    about: [...run.notes.toReversed(), item.id, item.title, item.text, run.plan.title, run.base?.toUpperCase()],
  };
  const { message, refused } = await acceptedMessage(slot.repo, wording, bounds);
  const commit = () => tryGit(root, ['commit', '--allow-empty', `--message=${message}`], { bounds });
  const first = await commit();
  const { ok, stdout, stderr } = !first.ok && (await stageHooksFixes(root)) ? await commit() : first;
  const said = clip((stderr + stdout).trim(), 1500) || 'A hook failed, and printed nothing.';
  return ok ? undefined : `${refused ? MESSAGE_REFUSED : 'git would not commit it:'}\n${said}`;
}

/** The plan's branch holds the item's commit by now. This is safe to do twice. */
export async function markLanded(run: PlanRun, item: Item): Promise<void> {
  const frozen = frozenPath(run.repo, run.id);
  writeFileAtomic.sync(frozen, await ticked(readFileSync(frozen), run.plan.file, item.id));
  await dropWork(run, item);
  await setStatus(run, item, 'complete');
}

/** Most commits hold just what was proven, which is quicker to see than to fingerprint the checkout. */
async function treeOf(source: TreeSource, item: Item, commit: string, proven: string | null) {
  const isProven = proven && (await pathsBetween(source, proven, commit)).every((path) => isLeftOut(source, path));
  if (isProven) return { tree: proven, dropped: [] };
  const tree = await fingerprint(source);
  const differing = (await pathsBetween(source, tree, commit)).filter((path) => !isLeftOut(source, path));
  if (differing.length === 0 || !item.work) return { tree, dropped: [] };
  // The checks run on the checkout, so they would not miss what a hook took out of the commit.
  const own = await pathsBetween(source, `${item.work.commit}^`, item.work.commit);
  const held = await pathsBetween(source, `${commit}^`, commit);
  return { tree, dropped: differing.filter((path) => own.includes(path) && !held.includes(path)) };
}

async function landNow(run: PlanRun, slot: Slot, item: Item, task: Task, staged: boolean): Promise<string | undefined> {
  const { root } = slot.repo;
  const { rules, evidence } = task;
  const { tip } = run;
  if (!staged || tip !== task.start.commit) {
    await moveSlot(run.repo, slot, tip, rules.settings, boundsOf(rules.settings, run.signal));
    const conflicts = item.work ? await applyWork(slot.repo, item.work.commit) : [];
    if (conflicts.length > 0)
      return `It conflicts with items that have landed since, in ${oneLine(someOf(conflicts), 300)}.`;
  }
  const marked = item.tasks.length > 1 ? await markedFiles(slot.repo) : [];
  if (marked.length > 0) return `It still has conflict marks in ${oneLine(someOf(marked), 300)}.`;
  const refusal = await commitWithTick(run, slot, item, task);
  if (refusal) return refusal;

  const commit = await git(root, ['rev-parse', 'HEAD']);
  const { tree, dropped } = await treeOf(treeSource(run.repo, task, root), item, commit, evidence.completedTree);
  if (dropped.length > 0) {
    // Untracked, they would outlast the slot's next reset.
    await stage(root, new Set(dropped));
    return `A commit hook took ${oneLine(someOf(dropped), 300)} out of its commit.`;
  }
  let results = rules.checks.map(({ command }) => resultOn(evidence.results, tree, command));
  if (tree !== evidence.completedTree) {
    const onTip = { ...task, evidence: { ...evidence, baselines: { ...evidence.baselines, ...run.known } } };
    const again = await runChecks(run.repo, onTip, { root, signal: run.signal });
    const broken = again.results.filter((result) => !breaksNothing(result) && !failedBefore(onTip, result));
    if (broken.length > 0)
      return joined('\n', 'It fails on top of the items that have landed since:', ...broken.map(failureAdvice));
    if (again.tree !== tree && again.outputs.length === 0)
      return 'The checks rewrite files on top of the items that have landed since.';
    results = again.results;
  }
  run.signal.throwIfAborted();
  const added = rules.checks.filter(({ from }) => from === 'require');
  if (added.length > 0)
    await updateTask(run.repo, run.id, (whole) =>
      Object.assign(whole.rules, { checks: withChecks(whole.rules.checks, added) }),
    );
  item.commit = commit;
  save(run);
  await advance(run, commit);
  run.tip = slot.at = item.commit;
  run.known = asBaselines(results);
  await markLanded(run, item);
  return undefined;
}

/** `staged` says that the slot holds the item's work already. Resolves to why it could not land, if it couldn't. */
export function land(run: PlanRun, slot: Slot, item: Item, task: Task, staged: boolean): Promise<string | undefined> {
  const landing = run.landing.then(() => landNow(run, slot, item, task, staged));
  run.landing = landing.catch(() => {});
  return landing;
}
