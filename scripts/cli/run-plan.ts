// `run --plan FILE`.

import { askGit } from '../git/client.ts';
import { migrateEarlierJobs } from '../jobs/migrations.ts';
import { itemsOfPlan, rulesForJob, startPlan } from '../jobs/open.ts';
import { namedItems } from '../jobs/schedule.ts';
import type { Source } from '../plans/source.ts';
import { readSource } from '../plans/source.ts';
import { optionalLine } from '../report/job.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { redactedData } from '../workspace/secrets.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { caller, type Invocation, type Report } from './command.ts';
import { callerOf, chooseLauncher } from './headless.ts';
import { carryOut, planFlags } from './run-job.ts';

async function dryRun(repo: Repo, source: Source, invocation: Invocation, only: string[]): Promise<Report> {
  const { title, format, items: all, optional } = source;
  const checks = (await rulesForJob(repo.root, callerOf(invocation), source)).rules.checks.map(
    ({ command }) => command,
  );
  const items = all.filter(({ id }) => only.length === 0 || only.includes(id)).map(({ text: _text, ...item }) => item);
  const lines = items.map(({ id, title, criteria, dependsOn, done }) =>
    joined(
      '\n',
      joined(
        ' ',
        `${oneLine(id, 40)}  ${oneLine(title)}`,
        done ? '(skipped: ticked already)' : dependsOn.length > 0 && `(after ${oneLine(dependsOn.join(', '))})`,
      ),
      ...(done ? [] : criteria.map((one) => `    - ${oneLine(one, 200)}`)),
    ),
  );
  const text = joined(
    '\n',
    `${oneLine(title || source.file)} (${format}): ${count(items.filter(({ done }) => !done).length, 'item')} to do, in this order.`,
    ...lines,
    optionalLine(optional),
    `Checks: ${checks.map((one) => oneLine(one, 300)).join(', ') || 'none found'}`,
    await untrackedLine(repo, source),
    'Nothing was changed or run.',
  );
  return { text, json: redactedData({ title, format, items, optional, checks }) };
}

async function untrackedLine({ root }: Repo, { path }: Source): Promise<string | false> {
  const isCommitted = path && (await askGit(root, ['rev-parse', '--quiet', '--verify', `HEAD:${path}`]));
  return (
    !isCommitted &&
    "The plan file is not committed, so its boxes won't be ticked. `ouroboros status` shows what is proven."
  );
}

export async function newPlan(repo: Repo, file: string, invocation: Invocation): Promise<Report> {
  const { args, values } = invocation;
  const clash = ['file', 'improve', 'resume', 'role', 'drop'].find((flag) => values[flag] !== undefined);
  if (args.length > 0 || clash)
    throw new UsageProblem(`--plan takes no ${clash ? `--${clash}` : 'goal'}: the plan's items are the work.`);
  const { jobs, only } = planFlags(invocation);
  const source = await readSource(repo.root, file);
  const named = namedItems(
    itemsOfPlan(source).map((item) => ({ item, status: item.ticked ? 'done' : 'pending' })),
    only,
  );
  if (values['dry-run']) return dryRun(repo, source, invocation, named);
  if (source.items.every(({ done }) => done))
    throw new UsageProblem(`Every item of ${oneLine(file)} is ticked already, so there is nothing to do.`);

  const { launcher, maxCostUsd } = await chooseLauncher(repo.root, invocation);
  const asker = { ...callerOf(invocation), session: caller(invocation).owner.session };
  await migrateEarlierJobs(repo);
  const { id, notices } = await startPlan(repo, source, asker, { launcher: launcher.name, maxCostUsd, jobs });
  const done = source.items.filter((item) => item.done).map(({ id }) => id);
  const skipped = done.length > 0 && `Skipped as ticked already: ${oneLine(someOf(done, 10))}`;
  const told = joined('\n', ...notices, skipped, optionalLine(source.optional), await untrackedLine(repo, source));
  if (told) process.stderr.write(`${told}\n`);
  return carryOut(repo, id, launcher, invocation, named);
}
