// A report: first the outcome and what needs the user, then the evidence.

import { criteriaOf } from '../requirements/criteria.ts';
import { proofOf, proofSentence } from '../requirements/proof.ts';
import { resultFile } from '../requirements/role-work.ts';
import { totalCostUsd } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { asArgument } from '../workspace/argument.ts';
import { count, joined, oneLine, printable, someOf } from '../workspace/text.ts';
import { caveats, doneAndShown, itemProof } from './done.ts';
import {
  checkEntries,
  criterionEntries,
  denialEntries,
  type Entry,
  findingEntries,
  flakyEntries,
  reviewEntries,
  unverifiedEntries,
} from './evidence.ts';
import { type ReportFacts, reviewsOf } from './facts.ts';
import { droppedLines, leftOutLines, nameOf, optionalLine, shownItems } from './job.ts';
import { needsYou, sentence, underWay } from './needs-you.ts';
import { dollars, spending } from './spending.ts';
import { kindOf } from './status-line.ts';
import type { ItemFacts, Subject } from './subject.ts';
import { itemsLeft, landedItems } from './subject.ts';

export interface Document {
  headline: string;
  sections: { title: string; entries: Entry[] }[];
}

function headline({ task, job, loop, costless }: ReportFacts): string {
  const spent = sentence(spending(task, costless));
  const status = task.status === 'complete' && job?.record.merge.mismatch ? 'complete, but not merged' : task.status;
  if (job)
    return `${kindOf({ task, job })} ${task.id}: ${status}. ${doneAndShown(job)}. It is on ${job.branch}${job.merged ? ', which is merged' : ''}. ${spent}`;
  const all = criteriaOf(task);
  const met =
    all.length > 0 &&
    `${all.filter(({ state }) => state === 'met').length} of ${all.length} ${all.length > 1 ? 'criteria' : 'criterion'} shown to be met.`;
  return joined(
    ' ',
    `${task.loop ? 'Improvement loop' : 'Task'} ${task.id}: ${status}.`,
    met,
    loop?.stopReason && sentence(`It stopped since ${oneLine(loop.stopReason)}`),
    spent,
  );
}

function doneItem(facts: ItemFacts): Entry {
  const { receipt, tasks, work } = facts;
  const last = tasks.at(-1);
  const all = last ? criteriaOf(last) : [];
  const rejections = tasks.flatMap(reviewsOf).filter(({ verdict }) => verdict === 'rejected');
  const text = joined(
    '  ',
    nameOf(facts),
    receipt?.commit.slice(0, 7),
    itemProof(facts),
    Boolean(receipt?.replaces.length) && `replaced ${oneLine(someOf(receipt?.replaces ?? []))}`,
    work && `${work.branch} is kept, for its other commits`,
    all.length > 0 &&
      `${all.filter(({ state }) => state === 'met').length} of ${all.length} ${all.length > 1 ? 'criteria' : 'criterion'}`,
    last?.cause?.type === 'proven' && last.cause.changedFiles > 0 && count(last.cause.changedFiles, 'file'),
    dollars(tasks.reduce((sum, one) => sum + totalCostUsd(one), 0)),
    rejections.length > 0 &&
      `rejected ${rejections.length > 1 ? `${rejections.length} times` : 'once'}: ${oneLine(rejections.at(-1)?.words ?? '', 80)}`,
  );
  return {
    text,
    tone: 'good',
    detail:
      last &&
      (criterionEntries(last)
        .map((one) => one.text)
        .join('\n') ||
        undefined),
  };
}

function next({ task, job }: ReportFacts): Entry[] {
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
    return [{ text: 'No file changed, so there is nothing to ship.' }];
  const read = { text: 'To read the change:', command: `ouroboros diff ${task.id}` };
  if (job?.merged || job?.record.merge.mismatch) return [read];
  const request = { text: 'To open a pull request:', command: `ouroboros branch workflow ${task.id} --push --create` };
  return [read, ...(job ? [{ text: 'To merge it:', command: `ouroboros branch merge ${task.id}` }] : []), request];
}

const labelOf = ({ item }: ItemFacts) => `${oneLine(item.id, 40)}  `;

function notVerified({ task, job, changedSince }: ReportFacts): Entry[] {
  const items = job?.items ?? [];
  const before = items.filter(({ status }) => status === 'done').map(({ item }) => item.id);
  const changed = job?.changed ?? changedSince?.paths ?? [];
  const doubts = [
    changed.length > 0 &&
      `The ${job ? 'branch has changed since it was judged' : 'checkout has changed since the last recorded tree'}, in ${oneLine(someOf(changed, 10), 400)}. No result here covers that`,
    ...(job?.unjudged ?? []).map(
      ({ commit, subject }) => `${commit.slice(0, 7)} (${oneLine(subject, 80)}) is a commit that the gate never judged`,
    ),
  ];
  const notes = [
    itemsLeft(items).length > 0 && 'The branch has not been judged as a whole, since items are left',
    before.length > 0 && `Ticked before the plan began: ${oneLine(someOf(before, 20), 400)}`,
    optionalLine(job?.record.plan?.optional),
    task.rules.checks.length > 0 && termsOf(task).untested && 'No check runs tests',
    ...droppedLines({ task, job }),
    ...leftOutLines(items),
  ];
  return [
    ...doubts.flatMap((text): Entry | [] => (text ? { text, tone: 'bad' } : [])),
    ...notes.flatMap((text): Entry | [] => (text ? { text, tone: 'note' } : [])),
    ...unverifiedEntries(task),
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

export function reportDocument(facts: ReportFacts): Document {
  const { task, job, loop } = facts;
  const items = shownItems(facts);
  const labelled = (job?.tasks ?? [task]).map((one) => {
    const owner = items.find(({ tasks }) => tasks.includes(one));
    return [one, job?.record.finding || !job ? '' : owner ? labelOf(owner) : 'The whole plan  '] as const;
  });
  const ofAll = (entries: (task: Task, label?: string) => Entry[]) => labelled.flatMap((pair) => entries(...pair));
  const findings = [task, ...landedItems(items).flatMap(({ tasks }) => tasks.slice(-1))].flatMap(findingEntries);
  const waiting = items.filter(({ status }) => status === 'pending' || status === 'active');
  const sections = {
    'Needs you': needsYou(facts),
    Goal: job?.record.plan ? [] : [{ text: oneLine(task.goal, 400) }],
    Done: items.filter(({ status }) => status === 'complete').map(doneItem),
    'Not done yet': [
      ...underWay(facts),
      ...waiting.map(
        (one): Entry => ({
          text: joined(
            ' ',
            `${nameOf(one)}: ${one.status === 'active' ? 'under way' : 'waiting'}.`,
            one.work && `Its work is on ${one.work.branch}.`,
          ),
          tone: 'note',
        }),
      ),
    ],
    Criteria: criterionEntries(task),
    Checks: [
      ...checkEntries(lastChecked(facts)),
      ...items.flatMap((one) => one.tasks.flatMap((each) => flakyEntries(each, labelOf(one)))),
    ],
    'Not verified': notVerified(facts),
    'Weakened tests': [...new Map(findings.map((one) => [one.text, one])).values()],
    Reviews: ofAll(reviewEntries),
    'Denied to the worker': ofAll(denialEntries),
    "The loop's reports": (loop?.reports ?? []).map((text) => ({ text: oneLine(text, 300) })),
    Next: next(facts),
  };
  return {
    headline: joined('\n', headline(facts), !job && proofSentence(proofOf(task)), caveats(facts)),
    sections: Object.entries(sections).flatMap(([title, entries]) => (entries.length > 0 ? { title, entries } : [])),
  };
}

const indented = (text: string) => text.replace(/^(?=.)/gm, '      ');

export function documentText({ headline, sections }: Document): string {
  const lines = ({ text, detail, command }: Entry) =>
    joined('\n', `  ${text}`, detail && indented(detail), command && indented(command));
  return printable(
    joined('\n\n', headline, ...sections.map(({ title, entries }) => joined('\n', title, ...entries.map(lines)))),
  );
}
