// Puts a proven try on the job's branch: one commit, with its tick, proven on top of whatever is there by now.

import type { CheckResult } from '../../schemas/checks.ts';
import type { Item, Job, KeptWork, Receipt, Refusal, Try } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { comparisonOf } from '../evidence/compare.ts';
import { git } from '../git/client.ts';
import { CommitRefused, commitTree } from '../git/commit.ts';
import { diffOf, namesInDiff, pathList, pathsOf } from '../git/diffs.ts';
import { land } from '../git/land.ts';
import { acceptedMessage, type Phrasing, subjectFrom } from '../git/messages.ts';
import { inStyle, proposedSubject, type Style } from '../git/style.ts';
import { boundsOf, lay, stageOnly } from '../git/worktree.ts';
import { failureAdvice } from '../requirements/checks.ts';
import { proveIn } from '../task/project-checks.ts';
import { latestTree } from '../task/record.ts';
import { withChecks } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { inertSubject } from '../workspace/inert.ts';
import { Problem } from '../workspace/problem.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { mayUndoItems } from './additions.ts';
import { demandOf, type Known, outputsOf, requiredResults, type Tools } from './baselines.ts';
import { changeTry, type JobRun, jobOf, settingsOf, tipOfJob } from './context.ts';
import type { Slot } from './slots.ts';
import { receiptsOf, triesAt } from './standing.ts';
import { branchOf, setTry, updateJob } from './store.ts';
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

function subjectOfItem({ id, plan }: Job, { kind, title, merges }: Item, style: Style): string {
  if (merges) return subjectFrom(title);
  if (kind === 'item' && !plan) return `[branch] ${id}: ${subjectFrom(title)}`;
  return inStyle(subjectFrom(title), style, kind === 'mend' || kind === 'ci' ? 'fix' : undefined);
}

const wrapped = (text: string) => text.replace(/(.{1,72})(?: |$)/g, '$1\n').trim();

/** A title that is too long for the subject is given whole in the body. */
function phrasingOf(job: Job, { item, attempt, task }: Proven, style: Style): Phrasing {
  const title = subjectFrom(item.title).endsWith('…') && wrapped(inertSubject(oneLine(item.title, 600)));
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
  const marked = await namesInDiff(root, ['--cached', '--diff-filter=d', '-G^<{7} ']);
  return marked.filter((path) => handed.includes(path));
}

interface Committed {
  type: 'committed';
  commit: string;
  changedByHooks: boolean;
}

async function commitStaged(run: JobRun, slot: Slot, proven: Proven, style: Style): Promise<Committed | Refusal> {
  const { root } = slot.repo;
  const job = jobOf(run);
  const marked = await stillMarked(job, root, proven.item);
  if (marked.length > 0) return refused('other', `It still has conflict marks in ${pathList(marked)}.`);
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
    if (dropped.length === 0) return { type: 'committed', commit, changedByHooks: altered.length > 0 };
    await stageOnly(slot.repo, commit, staged);
    return refused('other', `A commit hook took ${pathList(pathsOf(dropped))} out of its commit.`);
  } catch (error) {
    if (!(error instanceof CommitRefused) || run.signal.aborted) throw error;
    return refused('other', `${noMessage ? MESSAGE_REFUSED : 'git would not commit it:'}\n${error.message}`);
  }
}

const judgedIn = (task: Task, command: string) => resultOn(task.evidence.results, latestTree(task), command);

/** A check may have appeared with an item that landed while this one was under way. */
const rulesNow = (run: JobRun, { rules }: Task) => ({
  ...rules,
  checks: withChecks(rules.checks, rulesOf(jobOf(run)).checks),
});

/** A reviewer's word on an `unknown` result holds only for the output that it was shown. */
function mayLand(result: CheckResult, judged: CheckResult | undefined): boolean {
  const comparison = comparisonOf(result);
  if (comparison !== 'unknown') return comparison !== 'worse';
  return judged !== undefined && comparisonOf(judged) === 'unknown' && judged.reads === result.reads;
}

/** The commit is not what the try's checks passed on, so they are run on it. */
async function proveAgain(run: JobRun, slot: Slot, { task }: Proven, baselines: Known['baselines'], moved: boolean) {
  const past = { startTree: '', baselines, failedOn: [] };
  const demand = { ...demandOf(run.repo, run.id, rulesNow(run, task), run.signal), past, isStep: task.rules.isStep };
  const { results, moving } = await proveIn(slot.repo, demand, task.evidence.outputs);
  run.signal.throwIfAborted();
  const broken = results.filter((result) => !mayLand(result, judgedIn(task, result.command)));
  const kind = moved ? 'conflict' : 'other';
  const where = moved ? 'on top of what has landed since' : 'as it would be committed';
  if (broken.length > 0) return refused(kind, joined('\n', `It fails ${where}:`, ...broken.map(failureAdvice)));
  if (moving.length > 0) return refused(kind, `Its checks keep changing ${pathList(moving)}.`);
  return { type: 'passed', results } as const;
}

/** Makes the try's commit on `tip`, and shows that it passes there. The branch is not moved. */
async function commitOn(
  tip: string,
  run: JobRun,
  tools: Tools,
  slot: Slot,
  proven: Proven,
): Promise<Receipt | Refusal> {
  const { repo } = run;
  const { slots, baselines, style } = tools;
  const { item, attempt, task, work } = proven;
  const moved = tip !== attempt.parent;
  const before = task.rules.isStep && moved ? await baselines.at(tip, slot) : task.evidence;
  if (moved || !proven.staged) {
    await slots.move(slot, tip);
    const conflicts = work ? await lay(repo, slot.repo, work.from, work.commit) : [];
    if (conflicts.length > 0)
      return refused('conflict', `It conflicts with what has landed since, in ${pathList(conflicts)}.`);
  }
  const made = await commitStaged(run, slot, proven, style);
  if (made.type === 'refused') return made;

  const { commit } = made;
  const asProven = !moved && !made.changedByHooks && attempt.kept?.leftOut.length === 0;
  if (!asProven) await slots.move(slot, commit);
  const again = asProven ? undefined : await proveAgain(run, slot, proven, before.baselines, moved);
  if (again?.type === 'refused') return again;

  const job = jobOf(run);
  const others = receiptsOf(job).filter((one) => one.item !== item.id);
  const replaces = (await undoneBy({ root: repo.root, job }, { parent: tip, commit }, others)).map((one) => one.item);
  if (!mayUndoItems(item) && replaces.length > 0)
    return refused('other', `It leaves nothing of ${pathList(replaces)}. Do it without undoing an item.`);
  const results = again?.results ?? requiredResults(rulesNow(run, task)).map((command) => judgedIn(task, command));
  baselines.learn(commit, results, outputsOf(job, [task]));
  slot.furnishedFor = commit;
  return { type: 'landed', at: new Date().toISOString(), commit, parent: tip, replaces, asProven };
}

function storeReceipt(job: Job, { item, task }: Proven, receipt: Receipt): 'stored' | 'missed a note' {
  if (missedBy(job, task).length > 0) return 'missed a note';
  job.unheard = [];
  setTry(job, task.id, { outcome: receipt });
  const rules = rulesOf(job);
  rules.checks = withChecks(rules.checks, task.rules.checks);
  if (answersForWhole(job, item)) {
    rules.criteria = task.rules.criteria;
    rules.criteriaMade = task.rules.criteriaMade;
  }
  return 'stored';
}

/** The receipt is written first. It counts only once git shows its change on the branch. */
async function moveBranch(run: JobRun, ours: string[], proven: Proven, receipt: Receipt) {
  const { repo, id } = run;
  const { commit, parent } = receipt;
  const storing = await updateJob(repo, id, (job) => storeReceipt(job, proven, receipt));
  if (storing !== 'stored') return storing;
  const refs = Object.fromEntries([parent, commit].map((one) => [heldRefs(run) + one, `${one}^{tree}`]));
  const landing = await land(repo, { branch: branchOf(run), from: parent, to: commit, ours, refs });
  if (landing.is !== 'landed') await changeTry(run, proven.task.id, { outcome: { type: 'interrupted' } });
  if (landing.is === 'checked out') throw checkedOut(run, landing.at);
  return landing.is;
}

export const checkedOut = (job: Pick<Job, 'id'>, at: string) =>
  new Problem(`${branchOf(job)} is checked out in ${at}. Switch that to another branch`);

export function landTry(run: JobRun, tools: Tools, slot: Slot, proven: Proven): Promise<Receipt | Refusal> {
  return run.landing(async () => {
    // The user may commit on the branch at any time.
    for (let staged = proven.staged; ; staged = false) {
      if (missedBy(jobOf(run), proven.task).length > 0)
        return refused('noted', 'A note came in before it landed. Act on that note.');
      const outcome = await commitOn(await tipOfJob(run), run, tools, slot, { ...proven, staged });
      run.signal.throwIfAborted();
      if (outcome.type === 'refused') return outcome;
      if ((await moveBranch(run, tools.slots.roots, proven, outcome)) === 'landed') return outcome;
    }
  });
}
