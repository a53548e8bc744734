// Puts a proven try on the job's branch: one commit, with its tick, proven on top of whatever is there by now.

import type { CheckResult } from '../../schemas/checks.ts';
import type { Item, Job, KeptWork, Receipt, Refusal, Try } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { entries, git } from '../git/client.ts';
import { CommitRefused, commitTree } from '../git/commit.ts';
import { diffOf, pathsOf } from '../git/diffs.ts';
import { land } from '../git/land.ts';
import type { Phrasing } from '../git/messages.ts';
import { acceptedMessage, subjectFrom } from '../git/messages.ts';
import { inStyle, proposedSubject, type Style } from '../git/style.ts';
import { boundsOf, lay, stageOnly } from '../git/worktree.ts';
import { failureAdvice } from '../requirements/checks.ts';
import { proveIn } from '../task/project-checks.ts';
import { latestTree } from '../task/record.ts';
import { withChecks } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { inertSubject } from '../workspace/inert.ts';
import { Problem } from '../workspace/problem.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { mayUndoItems } from './additions.ts';
import type { Tools } from './baselines.ts';
import { demandOf, requiredResults } from './baselines.ts';
import type { JobRun } from './context.ts';
import { changeTry, jobOf, settingsOf, tipOfJob } from './context.ts';
import type { Slot } from './slots.ts';
import { receiptsOf, triesAt } from './standing.ts';
import { branchOf, updateJob } from './store.ts';
import { answersForWhole } from './tasks.ts';
import { tick } from './ticks.ts';
import { heldRefs, undoneBy } from './undone.ts';
import { missedBy } from './unheard.ts';
import { rulesOf } from './view.ts';

export interface Proven {
  item: Item;
  attempt: Try;
  task: Task;
  work: KeptWork | null;
  /** The slot holds the work already. */
  staged: boolean;
}

const MESSAGE_REFUSED =
  'The commit-msg hook refused its message. An agent can commit the work with one that passes, which is then used. The user can name a ticket with --note. The hook said:';

export const refused = (kind: Refusal['kind'], why: string): Refusal => ({ type: 'refused', kind, why });
const named = (paths: string[]) => oneLine(someOf(paths), 300);

function subjectOfItem({ id, plan }: Job, { kind, title, merges }: Item, style: Style): string {
  if (merges) return subjectFrom(title);
  if (kind === 'item' && !plan) return `[branch] ${id}: ${subjectFrom(title)}`;
  return inStyle(subjectFrom(title), style, kind === 'mend' || kind === 'ci' ? 'fix' : undefined);
}

function phrasingOf(job: Job, { item, attempt, task }: Proven, style: Style): Phrasing {
  const isCut = subjectFrom(item.title).endsWith('…');
  const title =
    isCut &&
    inertSubject(oneLine(item.title, 600))
      .replace(/(.{1,72})(?: |$)/g, '$1\n')
      .trim();
  return {
    proposed: item.merges ? undefined : proposedSubject(task.evidence.account?.subject),
    usual: subjectOfItem(job, item, style),
    words: subjectFrom(item.title).toLowerCase(),
    body: joined('\n\n', title, `Item ${subjectFrom(item.id)} on ${branchOf(job)}.`),
    written: attempt.kept?.message,
    about: [...job.notes.toReversed(), item.id, item.title, item.text, job.title, job.base?.toUpperCase()],
  };
}

/** The files in which the item was handed conflict marks, and that have gained some. */
async function stillMarked(job: Job, root: string, item: Item): Promise<string[]> {
  const handed = triesAt(job.tries, item.id).flatMap(({ conflicts }) => conflicts);
  if (handed.length === 0) return [];
  const marked = await git(root, ['diff', '--cached', '-z', '--name-only', '--diff-filter=d', '-G^<{7} ']);
  return entries(marked).filter((path) => handed.includes(path));
}

async function commitStaged(
  run: JobRun,
  slot: Slot,
  proven: Proven,
  style: Style,
): Promise<Refusal | { commit: string; hooked: boolean }> {
  const { root } = slot.repo;
  const job = jobOf(run);
  const marked = await stillMarked(job, root, proven.item);
  if (marked.length > 0) return refused('other', `It still has conflict marks in ${named(marked)}.`);
  if (!proven.item.merges) await tick(job, slot.repo.root, [proven.item]);
  const staged = await git(root, ['write-tree']);
  const bounds = boundsOf(settingsOf(run), run.signal);
  const { message, refused: noMessage } = await acceptedMessage(slot.repo, phrasingOf(job, proven, style), bounds);
  const changes = await diffOf(root, 'HEAD', staged);
  try {
    const commit = await commitTree(slot.repo, { changes, message, merges: proven.item.merges, bounds });
    const altered = await diffOf(root, staged, commit);
    const dropped = altered.filter(({ path, after }) =>
      changes.some((one) => one.path === path && one.before === after),
    );
    if (dropped.length === 0) return { commit, hooked: altered.length > 0 };
    await stageOnly(slot.repo, commit, staged);
    return refused('other', `A commit hook took ${named(pathsOf(dropped))} out of its commit.`);
  } catch (error) {
    if (!(error instanceof CommitRefused) || run.signal.aborted) throw error;
    return refused('other', `${noMessage ? MESSAGE_REFUSED : 'git would not commit it:'}\n${error.message}`);
  }
}

/** A reviewer's word on an `unknown` result holds only for the output that it was shown. */
function mayLand(result: CheckResult, judged: CheckResult | undefined): boolean {
  const comparison = comparisonOf(result);
  if (comparison !== 'unknown') return comparison !== 'worse';
  return judged !== undefined && comparisonOf(judged) === 'unknown' && judged.reads === result.reads;
}

async function landOn(tip: string, run: JobRun, { slots, baselines, style }: Tools, slot: Slot, proven: Proven) {
  const { repo, signal } = run;
  const { item, attempt, task, work } = proven;
  const onItsParent = tip === attempt.parent;
  const before =
    task.rules.isStep && !onItsParent ? (await baselines.at(tip, slot)).baselines : task.evidence.baselines;
  if (!proven.staged || !onItsParent) {
    await slots.move(slot, tip);
    const conflicts = work ? await lay(repo, slot.repo, work.from, work.commit) : [];
    if (conflicts.length > 0)
      return refused('conflict', `It conflicts with what has landed since, in ${named(conflicts)}.`);
  }
  const made = await commitStaged(run, slot, proven, style);
  if ('why' in made) return made;

  const { commit } = made;
  const asProven = onItsParent && !made.hooked && attempt.kept?.leftOut.length === 0;
  const judged = (command: string) => resultOn(task.evidence.results, latestTree(task), command);
  // A check may have appeared with an item that landed while this one was under way.
  const rules = { ...task.rules, checks: withChecks(task.rules.checks, rulesOf(jobOf(run)).checks) };
  let results = requiredResults(rules).map(judged);
  if (!asProven) {
    await slots.move(slot, commit);
    const past = { startTree: '', baselines: before, failedOn: [] };
    const demand = { ...demandOf(repo, run.id, rules, signal), past, isStep: rules.isStep };
    const proof = await proveIn(slot.repo, demand, task.evidence.outputs);
    const broken = proof.results.filter((result) => !mayLand(result, judged(result.command)));
    const kind = onItsParent ? 'other' : 'conflict';
    const where = onItsParent ? 'as it would be committed' : 'on top of what has landed since';
    signal.throwIfAborted();
    if (broken.length > 0) return refused(kind, joined('\n', `It fails ${where}:`, ...broken.map(failureAdvice)));
    if (proof.moving.length > 0) return refused(kind, `Its checks keep changing ${named(proof.moving)}.`);
    results = proof.results;
  }
  const job = jobOf(run);
  const others = receiptsOf(job).filter((one) => one.item !== item.id);
  const replaces = (await undoneBy(repo.root, job, { parent: tip, commit }, others)).map((one) => one.item);
  if (!mayUndoItems(item) && replaces.length > 0)
    return refused('other', `It leaves nothing of ${named(replaces)}. Do it without undoing an item.`);
  baselines.learn(
    commit,
    results,
    task.evidence.outputs.filter((path) => path !== job.plan?.path),
  );
  slot.furnishedFor = commit;
  const receipt: Receipt = { type: 'landed', at: new Date().toISOString(), commit, parent: tip, replaces, asProven };
  return receipt;
}

/** The receipt is written first. It counts only once git shows its change on the branch. */
async function moveBranch(run: JobRun, ours: string[], { item, task }: Proven, receipt: Receipt): Promise<boolean> {
  const { repo, id } = run;
  const { commit, parent } = receipt;
  const missedNote = await updateJob(repo, id, (job) => {
    if (missedBy(job, task).length > 0) return true;
    job.unheard = [];
    const { checks, criteria, criteriaMade } = task.rules;
    Object.assign(job.tries.find((one) => one.task === task.id) ?? {}, { outcome: receipt });
    Object.assign(
      rulesOf(job),
      { checks: withChecks(rulesOf(job).checks, checks) },
      answersForWhole(job, item) && { criteria, criteriaMade },
    );
    return false;
  });
  if (missedNote) return false;
  const refs = Object.fromEntries([parent, commit].map((one) => [heldRefs(jobOf(run)) + one, `${one}^{tree}`]));
  const landing = await land(repo, { branch: branchOf(run), from: parent, to: commit, ours, refs });
  if (landing.is !== 'landed') await changeTry(run, task.id, { outcome: { type: 'interrupted' } });
  if (landing.is === 'checked out') throw checkedOut(run, landing.at);
  return landing.is === 'landed';
}

export const checkedOut = (job: Pick<Job, 'id'>, at: string) =>
  new Problem(`${branchOf(job)} is checked out in ${at}. Switch that to another branch`);

export function landTry(run: JobRun, tools: Tools, slot: Slot, proven: Proven): Promise<Receipt | Refusal> {
  return run.landing(async () => {
    // The user may commit on the branch at any time.
    for (let staged = proven.staged; ; staged = false) {
      if (missedBy(jobOf(run), proven.task).length > 0)
        return refused('noted', 'A note came in before it landed. Act on that note.');
      const outcome = await landOn(await tipOfJob(run), run, tools, slot, { ...proven, staged });
      run.signal.throwIfAborted();
      if (outcome.type === 'refused' || (await moveBranch(run, tools.slots.roots, proven, outcome))) return outcome;
    }
  });
}
