// Starts the tasks of a job: one for each try at an item, and one for each judgement of the whole.

import { existsSync } from 'node:fs';
import type { Item, Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { type StartRequest, startTask } from '../gate/start.ts';
import { pathsOf } from '../git/diffs.ts';
import { subjectFrom } from '../git/messages.ts';
import { causeText } from '../report/causes.ts';
import { type ItemFacts, type JobFacts, landedItems } from '../report/subject.ts';
import { addCriteria } from '../task/criteria.ts';
import { keepNamedFiles, keptNamedFiles } from '../task/goal.ts';
import { writeAgentFile } from '../task/scratchpad.ts';
import { taskPath } from '../task/store.ts';
import { asSupervisor } from '../workers/supervisor.ts';
import { MB, readText } from '../workspace/files.ts';
import type { Repo } from '../workspace/repo.ts';
import { slugOf } from '../workspace/slug.ts';
import { bullets, clip, joined, oneLine, someOf } from '../workspace/text.ts';
import { inTurn } from '../workspace/waiting.ts';
import { answersRequest, goalOfRevision } from './additions.ts';
import type { Known } from './baselines.ts';
import { type JobRun, jobOf } from './context.ts';
import { type Document, frozenDocuments } from './documents.ts';
import type { Slot } from './slots.ts';
import { jobPath, tasksOf } from './store.ts';
import { budgetOf, goalOfJob, rulesOf, termsOfPlan } from './view.ts';

const REMEMBERED_ITEMS = 12;

/** It answers for all that the branch holds, so it has the job's own criteria, and no old failure is simply allowed. */
export const answersForWhole = ({ plan }: Job, { kind }: Item) =>
  kind === 'mend' || kind === 'conflict' || (kind === 'item' && !plan);

export const nameOfItem = ({ id, title }: Item) => `${subjectFrom(id)}: ${subjectFrom(title)}`;

function freeId(repo: Repo, job: Job): string {
  const isTaken = (id: string) => existsSync(taskPath(repo, id));
  if (!job.plan) return slugOf(`branch ${job.id}`, isTaken);
  for (let n = job.tries.length + job.judgements.length + 1; ; n++)
    if (!isTaken(`${job.id}+${n}`)) return `${job.id}+${n}`;
}

/** Tasks are started one at a time, since each looks for a free id. */
const oneAtATime = inTurn();

interface Terms extends Pick<StartRequest, 'goal' | 'job' | 'prepare'> {
  known: Known;
  maxCostUsd?: number;
}

/** The copy is in a folder that no commit holds. A reviewer is given its own, which no agent can edit. */
function handOver(slot: Slot, { id }: Job, documents: Document[]): string | false {
  if (documents.length === 0) return false;
  const all = documents.map(({ path, text }) => `<!-- ${path} -->\n${text}`).join('\n\n');
  const copy = writeAgentFile({ root: slot.repo.root, id }, 'documents', all);
  const names = oneLine(someOf(pathsOf(documents), 20), 600);
  return `Read ${copy}, which holds the plan's documents that are not committed: ${names}`;
}

/** The slot must be on the commit that the task's work is to be compared with. */
export function startJobTask(run: JobRun, slot: Slot, { known, prepare, maxCostUsd, ...terms }: Terms): Promise<Task> {
  const { repo } = run;
  return oneAtATime(async () => {
    const job = jobOf(run);
    const rules = structuredClone(rulesOf(job));
    const { window, ...limits } = budgetOf(job, tasksOf(repo, job));
    rules.settings.limits.minutes = job.budget.itemMinutes ?? rules.settings.limits.minutes;
    const documents = frozenDocuments(repo, job.id);
    const started = await startTask(slot.repo, {
      ...terms,
      job: terms.job && { ...terms.job, overview: joined('\n\n', handOver(slot, job, documents), terms.job.overview) },
      id: freeId(repo, job),
      rules: { ...rules, notices: [], byAgent: false },
      owner: asSupervisor(),
      outputs: known.outputs,
      maxCostUsd: maxCostUsd ?? (limits.maxCostUsd && limits.maxCostUsd - window.costUsd),
      maxTokens: limits.maxTokens && Math.max(limits.maxTokens - window.tokens, 0),
      prepare(task) {
        task.notes = [...job.notes];
        task.rules = { ...rules, requirements: task.rules.requirements };
        task.evidence.baselines = structuredClone(known.baselines);
        task.evidence.results = known.results.map((result) => ({ ...result, tree: task.start.tree }));
        prepare?.(task);
      },
    });
    keepNamedFiles(repo, started.id, documents, keptNamedFiles(repo, started.id));
    return started;
  });
}

function standingRejection(task: Task | undefined): string | null {
  const last = task?.evidence.reviews.at(-1);
  if (!last) return task?.job?.rejection ?? null;
  return last.verdict === 'rejected' ? clip(last.report, 1200) : null;
}

function earlierTry({ tries, tasks, work }: ItemFacts): string {
  const [last, task] = [tries.at(-1), tasks.at(-1)];
  const { outcome, kept, outdated } = last ?? {};
  const rejection = standingRejection(task);
  const unfinished = task && task.status !== 'complete';
  const whereItIs = outdated
    ? 'What was done then is on the branch.'
    : 'This item was done once, but its change is no longer on the branch.';
  return joined(
    ' ',
    outcome?.type === 'refused' && `This item was finished, but could not be added to the branch. ${outcome.why}`,
    outdated && "The item's criteria have changed since it was last tried.",
    outcome?.type === 'landed' && whereItIs,
    unfinished && `An earlier try at this item ended as ${task.status}: ${causeText(task.cause)}.`,
    rejection && `A reviewer rejected it: ${rejection}\n`,
    kept?.learned && `Its notes: ${kept.learned}`,
    work && 'Its work is in the checkout, staged.',
  );
}

function overviewOf({ repo, id }: JobRun, slot: Slot, job: Job): string {
  if (!job.plan) return clip(goalOfJob(job), 8000);
  const text = readText(jobPath(repo, id, 'plan-file'), 8 * MB) ?? '';
  const copy = writeAgentFile({ root: slot.repo.root, id }, 'plan', text);
  return joined(
    '\n\n',
    `This task is one item of a plan ("${oneLine(job.title)}"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in ${copy}`,
    termsOfPlan(job.plan),
    clip(job.plan.overview, 8000),
  );
}

function goalOfItem(job: Job, item: Item): string {
  if (answersForWhole(job, item)) return item.kind === 'item' ? item.text : joined('\n\n', item.text, goalOfJob(job));
  if (item.kind === 'revision') return goalOfRevision(item);
  const repeatsTitle = item.text.replace(/^[-*+\d. ]{0,8}\[ \] /, '').trim() === item.title;
  return joined('\n\n', `${item.id}: ${item.title}`, !repeatsTitle && item.text);
}

type TryTerms = Pick<Terms, 'known' | 'maxCostUsd'>;

export function startTry(run: JobRun, slot: Slot, job: JobFacts, facts: ItemFacts, terms: TryTerms) {
  const { item } = facts;
  const { record: stored } = job;
  const whole = answersForWhole(stored, item);
  const landed = landedItems(job.items).slice(-REMEMBERED_ITEMS);
  const learned = landed.map((one) => joined('. ', nameOfItem(one.item), one.tries.at(-1)?.kept?.learned));
  // Only we tick, so whatever a try does to the plan file is no part of its work. A merge has to bring the base's edits.
  const planFile = stored.plan?.path && !item.merges ? [stored.plan.path] : [];
  return startJobTask(run, slot, {
    ...terms,
    known: { ...terms.known, outputs: [...new Set([...terms.known.outputs, ...planFile])] },
    goal: clip(goalOfItem(stored, item), 190_000),
    job: {
      id: stored.id,
      item: stored.plan && item.kind === 'item' ? item.id : null,
      overview: whole ? '' : overviewOf(run, slot, stored),
      earlier: joined('\n\n', bullets(learned), earlierTry(facts)),
      rejection: standingRejection(facts.tasks.at(-1)),
    },
    prepare(task) {
      task.evidence.account = facts.tasks.at(-1)?.evidence.account ?? null;
      // What failed before we came to somebody's pull request is not ours to mend.
      if (stored.follow?.adopted) task.rules.isStep = true;
      if (whole) return;
      Object.assign(task.rules, {
        criteria: [],
        criteriaMade: 0,
        isStep: true,
        reviewIfUnchanged: !task.rules.settings.requireReview && !answersRequest(item),
      });
      addCriteria(task, item.criteria, 'plan');
    },
  });
}
