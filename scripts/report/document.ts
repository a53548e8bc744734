// A report: first the outcome and what needs the user, then the evidence.

import { criteriaOf } from '../requirements/criteria.ts';
import { proofOf } from '../requirements/proof.ts';
import { resultFile } from '../requirements/role-work.ts';
import { proofSentence } from '../requirements/wording.ts';
import type { Task } from '../task/record.ts';
import { asArgument } from '../workspace/argument.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { accountOf, worthALook } from './accounts.ts';
import { caveats, doneAndShown } from './done.ts';
import { type Entry, entriesOf } from './entry.ts';
import { criterionEntries, denialEntries, findingEntries, reviewEntries } from './evidence.ts';
import type { ReportFacts } from './facts.ts';
import { labelOf, leftOutLines, nameOf, shownItems } from './job.ts';
import { needsYou, underWay } from './needs-you.ts';
import { withStop } from './prose.ts';
import { askedEntries, requestLine } from './request.ts';
import { spending } from './spending.ts';
import { kindOf } from './status-line.ts';
import { type ItemFacts, isMerged, landedItems } from './subject.ts';
import { doneEntries, isOutdated, latestChecks, notVerified } from './verified.ts';

export interface Section {
  title: string;
  entries: Entry[];
}

export interface Document {
  headline: string;
  sections: Section[];
}

function headline({ task, job, loop, costless }: ReportFacts): string {
  const spent = withStop(spending(task, costless));
  const status = task.status === 'complete' && job?.record.merge.mismatch ? 'complete, but not merged' : task.status;
  if (job) return `${kindOf({ task, job })} ${task.id}: ${status}. ${doneAndShown(job)}. ${spent}`;
  const all = criteriaOf(task);
  const met =
    all.length > 0 &&
    `${all.filter(({ state }) => state === 'met').length} of ${all.length} ${all.length > 1 ? 'criteria' : 'criterion'} shown to be met.`;
  return joined(
    ' ',
    `${task.loop ? 'Improvement loop' : 'Task'} ${task.id}: ${status}.`,
    met,
    loop?.stopReason && withStop(`It stopped since ${oneLine(loop.stopReason)}`),
    spent,
  );
}

function next({ task, job, requestUrl }: ReportFacts): Entry[] {
  if (task.status !== 'complete' || task.job) return [];
  const result = resultFile(task);
  if (result)
    return [
      {
        text: `The result is in ${result}. To make a plan of it:`,
        command: `ouroboros plan --file ${asArgument(result)}`,
      },
    ];
  if (task.evidence.completedTree === task.start.tree && !job)
    return task.role === 'reviewer' ? [] : [{ text: 'No file changed, so there is nothing to ship.' }];
  const read = { text: 'To read the change:', command: `ouroboros diff ${task.id}` };
  if (isMerged({ task, job }) || job?.record.merge.mismatch) return [read];
  const request = requestUrl
    ? { text: 'To have its pull request followed until it can be merged:', command: `ouroboros follow ${task.id}` }
    : { text: 'To open a pull request:', command: `ouroboros branch workflow ${task.id} --push --create` };
  if (!job) return [read, request];
  const revise = { text: 'To have it revised:', command: `ouroboros run --resume ${task.id} --note "what to change"` };
  if (job.record.follow)
    return [
      { text: `To review and merge it: ${oneLine(job.record.follow.url, 300)}` },
      revise,
      { text: 'To go on watching it:', command: `ouroboros follow ${task.id} --until-merged` },
    ];
  return [read, revise, { text: 'To merge it:', command: `ouroboros branch merge ${task.id}` }, request];
}

/** Which part of a job one of its tasks was for. A job of one item needs no labels. */
function labelOfTask(facts: ReportFacts, task: Task): string {
  const { job } = facts;
  if (!job || job.record.finding) return '';
  const item = shownItems(facts).find(({ tasks }) => tasks.includes(task));
  return item ? labelOf(item) : `The whole ${job.record.plan ? 'plan' : 'job'}  `;
}

const waitingLine = (one: ItemFacts) =>
  joined(
    ' ',
    `${nameOf(one)}: ${one.status === 'active' ? 'under way' : 'waiting'}.`,
    one.work && `Its work is on ${one.work.branch}.`,
  );

export function reportDocument(facts: ReportFacts, { withAllReviews = false } = {}): Document {
  const { task, job, loop } = facts;
  const items = shownItems(facts);
  const ofAll = (entries: (task: Task, label: string) => Entry[]) =>
    (job?.tasks ?? [task]).flatMap((one) => entries(one, labelOfTask(facts, one)));
  const findings = [task, ...landedItems(items).flatMap(({ tasks }) => tasks.slice(-1))].flatMap(findingEntries);
  const waiting = items.filter(({ status }) => status === 'pending' || status === 'active');
  const review = task.role === 'reviewer' && accountOf(task);
  const outdated = isOutdated(facts) ? ' (outdated)' : '';
  const sections = {
    'Needs you': needsYou(facts),
    'Worth a look': worthALook(facts),
    Goal: job?.record.plan ? [] : [{ text: oneLine(task.goal, 400) }],
    'Notes to its agents': task.notes.map((text) => ({ text: oneLine(text, 600) })),
    Review: review ? [{ text: 'The reviewer wrote:', detail: review }] : [],
    'Asked on the pull request': askedEntries(facts),
    [`Done, on ${job?.branch}${job?.merged ? ', which is merged' : ''}`]: doneEntries(facts),
    'Not done yet': [...underWay(facts), ...entriesOf('note', waiting.map(waitingLine))],
    [`Criteria${outdated}`]: criterionEntries(task),
    [`Checks${outdated}`]: latestChecks(facts),
    'Not verified': [...notVerified(facts), ...entriesOf('note', leftOutLines(job?.items ?? []))],
    'Weakened tests': [...new Map(findings.map((one) => [one.text, one])).values()],
    // A plan's are many and long, so its web page has them.
    Reviews: job?.record.plan && !withAllReviews ? [] : ofAll(reviewEntries),
    'Denied to the worker': ofAll(denialEntries),
    "The loop's reports": (loop?.reports ?? []).map((text) => ({ text: oneLine(text, 300) })),
    Next: next(facts),
  };
  return {
    headline: joined('\n', headline(facts), job ? requestLine(job) : proofSentence(proofOf(task)), caveats(facts)),
    sections: Object.entries(sections).flatMap(([title, entries]) => (entries.length > 0 ? { title, entries } : [])),
  };
}
