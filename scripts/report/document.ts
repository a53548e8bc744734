// A report: first the outcome and what needs the user, then the evidence.

import { criteriaOf } from '../requirements/criteria.ts';
import { totalCostUsd } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { termsOf } from '../task/rules.ts';
import { count, joined, oneLine, printable, someOf } from '../workspace/text.ts';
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
import { goalOf, type ItemFacts, type ReportFacts, reviewsOf } from './facts.ts';
import { nameOf, needsYou, sentence, underWay } from './needs-you.ts';
import { optionalLine, provenCount } from './plan.ts';
import { dollars, spending } from './spending.ts';

export interface Document {
  headline: string;
  sections: { title: string; entries: Entry[] }[];
}

function headline({ task, plan, job, loop, costless }: ReportFacts): string {
  const spent = sentence(spending(task, costless));
  const status = job?.trouble ? 'complete, but not merged' : task.status;
  if (plan)
    return `Plan ${task.id}: ${status}. ${provenCount(plan)}, on ${plan.branch}${task.merged ? ', which is merged' : ''}. ${spent}`;
  const all = criteriaOf(task);
  const met =
    all.length > 0 &&
    `${all.filter(({ state }) => state === 'met').length} of ${all.length} ${all.length > 1 ? 'criteria' : 'criterion'} shown to be met.`;
  return joined(
    ' ',
    `${task.loop ? 'Improvement loop' : 'Task'} ${task.id}: ${status}.`,
    met,
    loop?.stopReason && sentence(`It stopped since ${oneLine(loop.stopReason)}`),
    task.merged && 'Its branch is merged.',
    spent,
  );
}

function provenItem(facts: ItemFacts): Entry {
  const { item, tasks } = facts;
  const last = tasks.at(-1);
  const all = last ? criteriaOf(last) : [];
  const rejections = tasks.flatMap(reviewsOf).filter(({ verdict }) => verdict === 'rejected');
  const text = joined(
    '  ',
    nameOf(facts),
    item.commit?.slice(0, 7),
    all.length > 0 &&
      `${all.filter(({ state }) => state === 'met').length} of ${all.length} ${all.length > 1 ? 'criteria' : 'criterion'}`,
    last?.cause?.type === 'proven' && count(last.cause.changedFiles, 'file'),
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

function next({ task, plan, job }: ReportFacts): Entry[] {
  if (task.status !== 'complete' || task.item) return [];
  if (task.evidence.completedTree === task.start.tree && !plan)
    return [{ text: 'No file changed, so there is nothing to ship.' }];
  const read = { text: 'To read the change:', command: `ouroboros diff ${task.id}` };
  if (task.merged || job?.trouble) return [read];
  const request = { text: 'To open a pull request:', command: `ouroboros branch workflow ${task.id} --push --create` };
  const slug = plan ? task.id : job?.slug;
  return [read, ...(slug ? [{ text: 'To merge it:', command: `ouroboros branch merge ${slug}` }] : []), request];
}

export function reportDocument(facts: ReportFacts): Document {
  const { task, plan, items, loop, changedSince } = facts;
  const ofAll = (entries: (task: Task, label?: string) => Entry[]) => [
    ...items.flatMap(({ item, tasks }) => tasks.flatMap((one) => entries(one, `${oneLine(item.id, 40)}  `))),
    ...entries(task, plan ? 'The whole plan  ' : ''),
  ];
  // Until a plan is judged whole, the item that landed last has the latest word on its branch.
  const landed = items
    .filter(({ item }) => item.status === 'complete')
    .sort((a, b) => (a.item.endedAt ?? '').localeCompare(b.item.endedAt ?? ''));
  const lastTask = task.itemsLeft ? landed.at(-1)?.tasks.at(-1) : undefined;
  const checked = lastTask
    ? { ...lastTask, evidence: { ...lastTask.evidence, baselines: { ...task.evidence.baselines }, failedOn: [] } }
    : task;
  const findings = [task, ...landed.flatMap(({ tasks }) => tasks.slice(-1))].flatMap(findingEntries);
  const waiting = items.filter(({ item }) => item.status === 'pending' || item.status === 'active');
  const before = items.filter(({ item }) => item.status === 'done').map(({ item }) => item.id);
  const sections = {
    'Needs you': needsYou(facts),
    Goal: plan ? [] : [{ text: oneLine(goalOf(facts), 400) }],
    Proven: items.filter(({ item }) => item.status === 'complete').map(provenItem),
    'Not done yet': [
      ...underWay(task),
      ...waiting.map(
        (one): Entry => ({
          text: joined(
            ' ',
            `${nameOf(one)}: ${one.item.status === 'active' ? 'under way' : 'waiting'}.`,
            one.item.work && `Its work is on ${one.item.work.branch}.`,
          ),
          tone: 'note',
        }),
      ),
    ],
    Criteria: criterionEntries(task),
    Checks: [
      ...checkEntries(checked),
      ...items.flatMap(({ item, tasks }) => tasks.flatMap((one) => flakyEntries(one, `${oneLine(item.id, 40)}  `))),
    ],
    'Not verified': [
      ...(changedSince?.paths.length
        ? [
            {
              text: `The checkout has changed since the last recorded tree, in ${oneLine(someOf(changedSince.paths, 10), 400)}. No result here covers that`,
              tone: 'bad',
            } as const,
          ]
        : []),
      ...(task.itemsLeft
        ? [{ text: 'The branch has not been judged as a whole, since items are left', tone: 'note' } as const]
        : []),
      ...(before.length > 0 ? [{ text: `Ticked before the plan began: ${oneLine(someOf(before, 20), 400)}` }] : []),
      ...(plan?.optional.length ? [{ text: String(optionalLine(plan.optional)) }] : []),
      ...(task.rules.checks.length > 0 && termsOf(task).untested
        ? [{ text: 'No check runs tests', tone: 'note' } as const]
        : []),
      ...unverifiedEntries(task),
      ...items.flatMap(({ item: { id, leftOut } }) =>
        leftOut
          ? {
              text: `${oneLine(id, 40)}  In no commit, as likely secrets: ${oneLine(someOf(leftOut.paths), 200)}. Kept in ${leftOut.folder}`,
            }
          : [],
      ),
      ...landed.flatMap(({ item, tasks }) =>
        tasks.slice(-1).flatMap((one) => unverifiedEntries(one, `${oneLine(item.id, 40)}  `)),
      ),
    ],
    'Weakened tests': [...new Map(findings.map((one) => [one.text, one])).values()],
    Reviews: ofAll(reviewEntries),
    'Denied to the worker': ofAll(denialEntries),
    "The loop's reports": (loop?.reports ?? []).map((text) => ({ text: oneLine(text, 300) })),
    Next: next(facts),
  };
  return {
    headline: headline(facts),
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
