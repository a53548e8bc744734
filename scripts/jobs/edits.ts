// Takes up the edits to a plan's file in the job that was made from it. Pure.

import type { Item, Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import type { PlanItem } from '../plans/formats/index.ts';
import type { Source } from '../plans/source.ts';
import { addCriteria, criterionText } from '../task/criteria.ts';
import { asTests, withChecks } from '../task/rules.ts';
import { Problem } from '../workspace/problem.ts';
import { isRedactionOf, redacted } from '../workspace/secrets.ts';
import { bullets, oneLine } from '../workspace/text.ts';
import { itemOf, labelOf, linked, planOf } from './from-plan.ts';
import { idsFor, lostFrom, matchItems, newIn } from './matching.ts';

type Plan = NonNullable<Job['plan']>;
type PlanJob = Job & { plan: Plan; rules: Task['rules'] };

export const isPlanJob = (job: Job): job is PlanJob => job.plan !== null && job.rules !== null;

interface Edit {
  text: string;
  /** It takes from what the plan must show, which only the user may do. */
  loosens?: boolean;
}

const tightening = (text: string): Edit => ({ text });
const loosening = (text: string): Edit => ({ text, loosens: true });

function editItem(job: Job, item: Item, now: PlanItem, isProven: boolean): Edit[] {
  const edits: Edit[] = [];
  const name = labelOf(now, item.id);
  // A reader may leave ticked boxes out of the criteria, and ticks are no edit of them.
  const lost = now.done ? [] : lostFrom(item.criteria, now.criteria);
  const hasNewCriteria = lost.length > 0 || newIn(item.criteria, now.criteria).length > 0;
  if (hasNewCriteria) {
    edits.push({
      text: `Its criteria changed${isProven ? ', so it is done again' : ''}: ${name}`,
      loosens: lost.length > 0,
    });
    item.criteria = now.criteria.map(redacted);
    for (const attempt of job.tries) if (attempt.item === item.id) attempt.outdated = true;
  }
  if (!isRedactionOf(item.title, now.title))
    edits.push(loosening(`Renamed from "${oneLine(item.title, 80)}": ${name}`));
  const ticked = now.done && !isProven;
  if (ticked && !item.ticked) edits.push(loosening(`Ticked by hand, so it is skipped: ${name}`));
  const isBack = item.dropped === 'from the file' || (item.dropped !== undefined && hasNewCriteria);
  if (isBack || (item.ticked && !now.done)) edits.push(tightening(`Open again: ${name}`));
  if (isBack) delete item.dropped;
  Object.assign(item, { ticked, title: redacted(now.title), writtenId: now.explicitId ? now.id : undefined });
  return edits;
}

/** The item stays in the record, since its tries and its kept work refer to it. */
function removeItem(item: Item, isProven: boolean): Edit[] {
  if (isProven) return [];
  const wasOpen = !item.dropped && !item.ticked;
  item.dropped = 'from the file';
  return wasOpen ? [loosening(`Dropped, since the file no longer has it as work: ${labelOf(item)}`)] : [];
}

function editItems(job: Job, matches: Map<PlanItem, Item>, { items }: Source, proven: string[]): Edit[] {
  const ids = idsFor(items, matches, job.items);
  const edits: Edit[] = [];
  const inFile = items.map((now) => {
    const known = matches.get(now);
    const item = known ?? { ...itemOf(now), id: ids.get(now.id) ?? now.id };
    const added = now.done ? [] : [tightening(`Added: ${labelOf(item)}`)];
    edits.push(...(known ? editItem(job, known, now, proven.includes(known.id)) : added));
    return Object.assign(item, { dependsOn: now.dependsOn.flatMap((id) => ids.get(id) ?? []) });
  });
  const others = job.items.filter((item) => !inFile.includes(item));
  for (const item of others) if (item.kind === 'item') edits.push(...removeItem(item, proven.includes(item.id)));
  job.items = linked([...inFile, ...others]);
  return edits;
}

function editsOfList(what: string, before: string[], now: string[]): Edit[] {
  return [
    ...newIn(before, now).map((one) => tightening(`Added the ${what}: ${oneLine(redacted(one))}`)),
    ...lostFrom(before, now).map((one) => loosening(`Removed the ${what}: ${oneLine(one)}`)),
  ];
}

/** It compares the file with its last reading and not with the rules, so what `--drop` took out stays out. */
function editRules({ plan, rules }: PlanJob, { criteria, checks }: Source): void {
  // An older record holds a long one cut short, as a goal's box is.
  const storedForms = (text: string) => [criterionText(text, 'plan'), criterionText(text, 'checkbox')];
  const lost = lostFrom(plan.criteria, criteria).flatMap(storedForms);
  rules.criteria = rules.criteria.filter(({ text, from }) => from !== 'plan' || !lost.includes(text));
  addCriteria({ rules }, newIn(plan.criteria, criteria).map(redacted), 'plan');
  const projects = Object.values(rules.settings.checks ?? {});
  const gone = plan.checks.filter((command) => !checks.includes(command) && !projects.includes(command));
  const kept = rules.checks.filter(({ command, from }) => from || !gone.includes(command));
  rules.checks = withChecks(kept, asTests(checks.filter((command) => !plan.checks.includes(command))));
}

/** Nobody can tell whether new prose asks for less, so an agent's is left out. */
function editProse(job: PlanJob, matches: Map<PlanItem, Item>, source: Source, byAgent: boolean): Edit[] {
  const open = [...matches].filter(([now]) => !now.done);
  const differs =
    open.some(([now, { text }]) => !isRedactionOf(text, now.text)) ||
    !isRedactionOf(job.plan.overview, source.overview) ||
    !isRedactionOf(job.plan.assumptions.join('\n'), source.assumptions.join('\n'));
  const { overview, assumptions } = byAgent ? job.plan : planOf(source);
  job.plan = { ...planOf(source), overview, assumptions };
  if (!byAgent) for (const [now, item] of open) item.text = redacted(now.text);
  const text = byAgent ? 'The wording stays as it was, since only the user can change it' : 'The wording has changed';
  return differs ? [{ text }] : [];
}

/** Changes the job, and returns a line for each edit. `proven` holds the ids of its proven items. */
export function takeUpEdits(job: PlanJob, source: Source, proven: string[], byAgent: boolean): string[] {
  const matches = matchItems(source.items, job.items);
  const edits = [
    ...editItems(job, matches, source, proven),
    ...editsOfList('criterion of the whole', job.plan.criteria, source.criteria),
    ...editsOfList('check', job.plan.checks, source.checks),
    ...editsOfList('manual step', job.plan.manual, source.manual),
  ];
  const refused = edits.filter(({ loosens }) => byAgent && loosens).map(({ text }) => text);
  if (refused.length > 0)
    throw new Problem(
      `An agent can add to a plan, but only the user can remove from it, so nothing was taken up. Undo these edits, or ask the user to run this command:\n${bullets(refused, 20)}`,
    );
  editRules(job, source);
  return [...edits, ...editProse(job, matches, source, byAgent)].map(({ text }) => text);
}
