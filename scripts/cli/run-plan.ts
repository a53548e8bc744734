// `run --plan FILE`.

import type { Job } from '../../schemas/job.ts';
import { askGit } from '../git/client.ts';
import { currentBranch } from '../git/refs.ts';
import { jobsOfFile, planToGoOnWith } from '../jobs/again.ts';
import { revised } from '../jobs/claim.ts';
import type { Documents } from '../jobs/documents.ts';
import { documentsOf } from '../jobs/documents.ts';
import { itemsOfPlan } from '../jobs/from-plan.ts';
import { migrateEarlierJobs } from '../jobs/migrations.ts';
import { type Caller, rulesForJob, startPlan } from '../jobs/open.ts';
import { namedItems } from '../jobs/schedule.ts';
import { rulesOf } from '../jobs/view.ts';
import type { Source } from '../plans/source.ts';
import { readSource } from '../plans/source.ts';
import { optionalLine } from '../report/job.ts';
import { isAddition, isSettled } from '../report/subject.ts';
import { requireGitHub } from '../shipping/follow/open.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { caller, type Invocation, type Report } from './command.ts';
import { refusePushByWorker } from './follow-job.ts';
import { callerOf, chooseLauncher } from './headless.ts';
import { planText } from './plan-text.ts';
import { carryOut, goingOnText, goOnWithJob, planFlags } from './run-job.ts';

const pathsText = (paths: string[]) => oneLine(someOf(paths, 20), 1000);

const documentLines = ({ documents, leftOut }: Documents) =>
  joined(
    '\n',
    documents.length > 0 && `Not committed, so its agents get a copy: ${pathsText(documents.map(({ path }) => path))}`,
    leftOut.length > 0 &&
      `Not handed to its agents, as too large, too many or named like a secret: ${pathsText(leftOut)}`,
  );

async function untrackedLine({ root }: Repo, { path }: Source): Promise<string | false> {
  const isCommitted = path && (await askGit(root, ['rev-parse', '--quiet', '--verify', `HEAD:${path}`]));
  return (
    !isCommitted &&
    "The plan file is not committed, so its boxes won't be ticked. `ouroboros status` shows what is proven."
  );
}

const namedInFile = (source: Source, only: string[]) =>
  namedItems(
    itemsOfPlan(source).map((item) => ({ item, status: item.ticked ? 'done' : 'pending' })),
    only,
  );

/** What the command would run, with the ids that `--only` takes. */
async function wouldRun(repo: Repo, source: Source, invocation: Invocation, unfinished: Job | undefined) {
  const { only } = planFlags(invocation);
  if (!unfinished) {
    const { rules } = await rulesForJob(repo.root, callerOf(invocation), source);
    return { items: source.items, named: namedInFile(source, only), rules, edits: [] };
  }
  const { facts, edits } = await revised(repo, unfinished, callerOf(invocation), source);
  const items = facts.items.filter((one) => !isAddition(one)).map((one) => ({ ...one.item, done: isSettled(one) }));
  return { items, named: namedItems(facts.items, only), rules: rulesOf(facts.record), edits };
}

async function dryRun(repo: Repo, source: Source, found: Documents, invocation: Invocation, unfinished?: Job) {
  const { title, format, optional, manual, assumptions, issue } = source;
  const { items: all, named, rules, edits } = await wouldRun(repo, source, invocation, unfinished);
  const items = all
    .filter(({ id }) => named.length === 0 || named.includes(id))
    .map(({ id, title, criteria, dependsOn, done }) => ({ id, title, criteria, dependsOn, done }));
  const plan = { items, criteria: rules.criteria.map(({ text }) => text), manual, assumptions, issue, optional };
  const checks = rules.checks.map(({ command }) => command);
  const text = joined(
    '\n',
    unfinished && goingOnText(unfinished.id, edits),
    `${oneLine(title || source.file)} (${format}): ${count(items.filter(({ done }) => !done).length, 'item')} to do, in this order.`,
    planText(plan),
    `Checks: ${checks.map((one) => oneLine(one, 300)).join(', ') || 'none found'}`,
    documentLines(found),
    await untrackedLine(repo, source),
    'Nothing was changed or run.',
  );
  const more = { documents: found.documents.map(({ path }) => path), resumes: unfinished?.id ?? null, edits };
  return { text, json: redactedData({ title, format, ...plan, checks, ...more }) };
}

/** The file's latest plan, if that is complete as the file stands. To run it again would open a second request. */
async function planToShip(repo: Repo, source: Source, asker: Caller): Promise<Job | undefined> {
  const [latest] = jobsOfFile(repo, source);
  if (latest?.halt?.status !== 'complete') return undefined;
  const { facts, isChanged } = await revised(repo, latest, asker, source);
  return facts.tip && !facts.merged && !isChanged ? latest : undefined;
}

export async function runPlan(repo: Repo, file: string, invocation: Invocation): Promise<Report> {
  const { args, values } = invocation;
  const clash = ['file', 'improve', 'resume', 'role'].find((flag) => values[flag] !== undefined);
  if (args.length > 0 || clash)
    throw new UsageProblem(`--plan takes no ${clash ? `--${clash}` : 'goal'}: the plan's items are the work.`);
  const { jobs, only } = planFlags(invocation);
  const asker = { ...callerOf(invocation), session: caller(invocation).owner.session };
  const source = await readSource(repo.root, file);
  if (!values['dry-run']) await migrateEarlierJobs(repo);
  const mayShipEarlier = values.pr && asker.options.id === undefined;
  const unfinished =
    (await planToGoOnWith(repo, source, asker.options.id)) ??
    (mayShipEarlier ? await planToShip(repo, source, asker) : undefined);
  if (!unfinished && values.drop !== undefined)
    throw new UsageProblem('--drop goes with a plan that has begun. Take it out of the file instead.');
  const found = await documentsOf(repo.root, source, unfinished?.start ?? null);
  if (values['dry-run']) return dryRun(repo, source, found, invocation, unfinished);
  const { documents } = found;
  if (unfinished) {
    const notice = documentLines({ ...found, documents: asker.byAgent ? [] : documents });
    return goOnWithJob(repo, unfinished.id, invocation, { given: { source, documents, notice } });
  }
  const named = namedInFile(source, only);
  if (source.items.every(({ done }) => done))
    throw new UsageProblem(`Every item of ${oneLine(file)} is ticked already, so there is nothing to do.`);

  const { launcher, maxCostUsd } = await chooseLauncher(repo.root, invocation);
  if (values.pr) {
    refusePushByWorker();
    await requireGitHub(repo, await currentBranch(repo.root));
  }
  const terms = { launcher: launcher.name, maxCostUsd, jobs };
  const { id, notices } = await startPlan(repo, { source, documents }, asker, terms);
  const done = source.items.filter((item) => item.done).map(({ id }) => id);
  const told = joined(
    '\n',
    ...notices,
    done.length > 0 && `Skipped as ticked already: ${oneLine(someOf(done, 10))}`,
    optionalLine(source.optional),
    documentLines(found),
    await untrackedLine(repo, source),
  );
  if (told) process.stderr.write(`${told}\n`);
  return carryOut(repo, id, launcher, invocation, named);
}
