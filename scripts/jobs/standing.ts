// Where a job and each of its items stand, from the record and the branch's history. Pure.

import type { Item, Job, Receipt, Try, TryOutcome } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { type History, type ItemFacts, itemsLeft } from '../report/subject.ts';

export const hasLanded = ({ outcome }: Try) => outcome?.type === 'landed';
export const triesAt = (tries: Try[], id: string) => tries.filter(({ item }) => item === id);

/** Every commit that these tries put on the branch. */
export const landedCommits = (tries: Try[]) =>
  new Set(tries.flatMap(({ outcome }) => (outcome?.type === 'landed' ? outcome.commit : [])));

/** Each item's latest receipt, oldest first. */
export function receiptsOf({ tries }: Pick<Job, 'tries'>): (Receipt & { item: string })[] {
  const all = tries.flatMap(({ item, outcome }) => (outcome?.type === 'landed' ? { ...outcome, item } : []));
  return [...new Map(all.map((one) => [one.item, one])).values()].sort((a, b) => a.at.localeCompare(b.at));
}

/** A receipt stands while some of its change remains, or while a later one stands that took the change away. */
function standingReceipts(job: Job, gone: string[]) {
  const standing = new Map<string, Pick<ItemFacts, 'receipt' | 'replacedBy'>>();
  const replacers = new Map<string, string>();
  for (const receipt of receiptsOf(job).reverse()) {
    const replacedBy = replacers.get(receipt.item);
    if (gone.includes(receipt.commit) && replacedBy === undefined) continue;
    standing.set(receipt.item, { receipt, replacedBy });
    for (const earlier of receipt.replaces) replacers.set(earlier, receipt.item);
  }
  return standing;
}

type Status = Pick<ItemFacts, 'status' | 'cause'>;

/** What a try leaves against its item, if anything. */
export function setbackOf(outcome: TryOutcome, task: Task | undefined): Status | undefined {
  if (outcome.type === 'refused') return { status: 'blocked', cause: { type: 'not-landed', why: outcome.why } };
  if (outcome.type !== 'stopped') return undefined;
  return { status: task?.status === 'exhausted' ? 'exhausted' : 'blocked', cause: task?.cause ?? null };
}

/** Items are stored after those that they depend on. */
export function itemsOf(
  job: Job,
  tasks: Task[],
  { gone, branches }: Pick<History, 'gone' | 'branches'>,
  running: boolean,
) {
  const proven = standingReceipts(job, gone);
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const outOfReach = new Set<string>();

  function statusOf(item: Item, tries: Try[]): Status {
    const [proof, last] = [proven.get(item.id), tries.at(-1)];
    if (proof && !tries.findLast(hasLanded)?.outdated) return { ...proof, status: 'complete', cause: null };
    if (item.ticked) return { status: 'done', cause: null };
    if (item.dropped) return { status: 'dropped', cause: null };
    const hasOpenTry = last && !last.outcome;
    if (running && hasOpenTry) return { status: 'active', cause: null };
    const setback = last?.outcome && setbackOf(last.outcome, byId.get(last.task));
    if (setback && !last.outdated) return setback;
    const lacking = item.dependsOn.find((id) => outOfReach.has(id));
    if (lacking !== undefined) return { status: 'skipped', cause: { type: 'needs-item', item: lacking } };
    return { status: 'pending', cause: null };
  }

  return job.items.map((item): ItemFacts => {
    const tries = triesAt(job.tries, item.id);
    const standing = statusOf(item, tries);
    if (['blocked', 'exhausted', 'skipped'].includes(standing.status)) outOfReach.add(item.id);
    const kept = tries.findLast((one) => one.kept?.work)?.kept?.work;
    const work = kept && branches.has(kept.branch) ? kept : undefined;
    return { item, tries, tasks: tries.flatMap(({ task }) => byId.get(task) ?? []), work, ...standing };
  });
}

/** `complete` holds only for as long as the branch is what was judged. */
export function statusOfJob(
  { halt, runner }: Job,
  history: History,
  items: ItemFacts[],
  running: boolean,
): Pick<Task, 'status' | 'cause'> {
  if (running) {
    const atWork = items.flatMap(({ status, tasks }) => (status === 'active' ? tasks.slice(-1) : []));
    const waits = atWork.every(({ status }) => status === 'waiting') && atWork[0];
    return waits ? { status: 'waiting', cause: waits.cause } : { status: 'active', cause: null };
  }
  if (!halt)
    return { status: 'paused', cause: runner ? { type: 'runner-gone', runner: 'supervisor' } : { type: 'unowned' } };
  const isBranchGone = !history.tip && !history.merged;
  const outdated = history.changed.length > 0 || itemsLeft(items).length > 0 || isBranchGone;
  if (halt.status !== 'complete' || !outdated) return halt;
  return { status: 'paused', cause: { type: 'branch-changed', paths: history.changed.slice(0, 20) } };
}
