// What has come of the items that were added for a pull request, and whether the whole is proven. Pure.

import type { Follow } from '../../../schemas/job.ts';
import type { Task } from '../../../schemas/task.ts';
import { mayTryAgain } from '../../jobs/schedule.ts';
import { causeText } from '../../report/causes.ts';
import { type ItemFacts, isSettled, isUnproven, itemsLeft, type JobFacts } from '../../report/subject.ts';
import { oneLine } from '../../workspace/text.ts';
import type { Addition } from './situation.ts';

function fateOf({ item, tries, tasks, work }: ItemFacts): Addition['fate'] {
  const [outcome, task] = [tries.at(-1)?.outcome, tasks.at(-1)];
  if (item.dropped === 'by the user') return { why: 'unproven', detail: 'the user dropped it' };
  if (outcome?.type !== 'refused') return { why: 'unproven', detail: causeText(task?.cause ?? null) ?? undefined };
  if (outcome.kind === 'unchanged') return { why: 'unchanged' };
  if (outcome.kind === 'edits-ci') return { why: 'edits-ci', detail: work?.branch };
  return { why: 'unproven', detail: oneLine(outcome.why, 400) };
}

/** Since its last try, the user has left a note, or has started this run and so may have mended what cut it short. */
function deservesAnotherTry({ record: job }: JobFacts, { item, tries, tasks }: ItemFacts, firstTry: number): boolean {
  const [last, task] = [tries.at(-1), tasks.at(-1)];
  if (!last || !task || item.dropped === 'by the user') return false;
  const wasCutShort = task.status === 'paused' || task.status === 'exhausted';
  return (wasCutShort && job.tries.indexOf(last) < firstTry) || job.notes.some((note) => !task.notes.includes(note));
}

/** `firstTry` is the number of tries that the job had before this run. */
export function additionsOf(job: JobFacts, { answers, pushes }: Follow, firstTry: number): Addition[] {
  return answers.flatMap((answer): Addition[] => {
    const facts = [...job.items, ...job.dropped].find(({ item }) => item.id === answer.item);
    if (!facts) return [];
    const { item, tries, receipt } = facts;
    const as = (state: Addition['state']) => [
      { ...answer, state, merges: item.merges, commit: receipt?.commit, fate: fateOf(facts) },
    ];
    // What somebody took off the request after our push stays off.
    if (pushes.some(({ items }) => items.includes(item.id)))
      return as(isSettled(facts) || item.dropped ? 'pushed' : 'failed');
    if (item.dropped) return deservesAnotherTry(job, facts, firstTry) ? [] : as('aside');
    const hasFailed = isUnproven(facts) && !mayTryAgain(tries) && !deservesAnotherTry(job, facts, firstTry);
    return as(hasFailed ? 'failed' : 'open');
  });
}

const demands = ({ checks, criteria }: Task['rules']) => [
  ...checks.map(({ command }) => command),
  ...criteria.map(({ text }) => text),
];

export function isProven({ record: job, items, tasks, tip }: JobFacts, head: string): boolean {
  const hasWorkLeft = itemsLeft(items).length > 0 || job.unheard.length > 0;
  if (hasWorkLeft || !job.rules) return false;
  // Somebody else's request needs no proof from us until we add to it.
  if (job.follow?.adopted && tip === head) return true;
  const last = job.judgements.at(-1);
  const judgement = tasks.find(({ id }) => id === last?.task);
  if (judgement?.status !== 'complete' || last?.commit !== tip) return false;
  return demands(job.rules).every((one) => demands(judgement.rules).includes(one));
}
