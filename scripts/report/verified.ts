// What is and isn't verified of a task or a whole job. The report and the pull request both give these entries.
import { NO_TEST_CHECK, UNVERIFIED } from '../requirements/wording.ts';
import { totalCostUsd } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { joined, oneLine, someOf } from '../workspace/text.ts';
import { itemProof } from './done.ts';
import { type Entry, entriesOf } from './entry.ts';
import { checkEntries, criterionEntries, flakyEntries, unverifiedEntries, type View } from './evidence.ts';
import type { ReportFacts } from './facts.ts';
import { droppedLines, labelOf, optionalLine, shownItems } from './job.ts';
import { awaitsCi } from './request.ts';
import { dollars } from './spending.ts';
import { type ItemFacts, itemsLeft, landedItems, type Subject } from './subject.ts';

type Facts = Omit<ReportFacts, 'costless'>;

const changedPaths = ({ job, changedSince }: Facts) => job?.changed ?? changedSince?.paths ?? [];

export const isOutdated = (facts: Facts) => changedPaths(facts).length > 0 || Boolean(facts.job?.unjudged.length);

function doneEntry(facts: ItemFacts, { job }: Subject): Entry {
  const { item, receipt, tasks, work } = facts;
  const last = tasks.at(-1);
  const later = receipt && job?.outdated?.[receipt.commit];
  const cells = [
    oneLine(item.id, 40),
    oneLine(item.title, 80),
    receipt?.commit.slice(0, 7) ?? '',
    joined(', ', itemProof(facts), later && `outdated by ${later.slice(0, 7)}`),
    dollars(tasks.reduce((sum, one) => sum + totalCostUsd(one), 0)) || '',
    joined(
      '; ',
      Boolean(receipt?.replaces.length) && `replaced ${oneLine(someOf(receipt?.replaces ?? []))}`,
      work && `${work.branch} is kept, for its other commits`,
    ),
  ];
  const criteria = last ? criterionEntries(last) : [];
  return { text: joined('  ', ...cells), cells, tone: later ? 'note' : 'good', criteria };
}

export const doneEntries = (subject: Subject) =>
  shownItems(subject).flatMap((one) => (one.status === 'complete' ? doneEntry(one, subject) : []));

export function notVerified(facts: Facts, view: View = {}): Entry[] {
  const { task, job } = facts;
  const items = job?.items ?? [];
  const ticked = items.filter(({ status }) => status === 'done').map(({ item }) => item.id);
  const changed = changedPaths(facts);
  const doubts = [
    changed.length > 0 && (job ? UNVERIFIED.branchChanged(changed) : UNVERIFIED.filesChanged(changed)),
    ...(job?.unjudged ?? []).map(({ commit, subject }) => UNVERIFIED.unjudged(commit, subject)),
  ];
  const notes = [
    ...items.map((one) => job && awaitsCi(job, one) && labelOf(one) + UNVERIFIED.awaitsCi),
    itemsLeft(items).length > 0 && UNVERIFIED.itemsLeft,
    ticked.length > 0 && UNVERIFIED.ticked(ticked),
    optionalLine(job?.record.plan?.optional),
    task.rules.checks.length > 0 && termsOf(task).untested && NO_TEST_CHECK,
    ...droppedLines({ task, job }),
  ];
  return [
    ...entriesOf('bad', doubts),
    ...entriesOf('note', notes),
    ...unverifiedEntries(task, '', view),
    ...landedItems(items).flatMap((one) =>
      one.tasks.slice(-1).flatMap((last) => unverifiedEntries(last, labelOf(one))),
    ),
  ];
}

/** Until a job is judged whole, the item that landed last has the latest word on its branch. */
function lastChecked({ task, job }: Subject): Task {
  const landed = job && !task.evidence.results.length ? landedItems(job.items).at(-1)?.tasks.at(-1) : undefined;
  const baselines = job?.tasks[0]?.evidence.baselines ?? {};
  return landed ? { ...landed, evidence: { ...landed.evidence, baselines, failedOn: [] } } : task;
}

export function latestChecks(subject: Subject, view?: View): Entry[] {
  const checked = lastChecked(subject);
  const hasItems = subject.job && !subject.job.record.finding;
  const hasNothingToCheck = hasItems && checked.evidence.results.length === 0;
  return [
    ...(hasNothingToCheck ? [] : checkEntries(checked, view)),
    ...shownItems(subject).flatMap((one) => one.tasks.flatMap((each) => flakyEntries(each, labelOf(one)))),
  ];
}
