import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type StartRequest, startTask } from '../gate/start.ts';
import { justAbandoned } from '../task/choose.ts';
import { rulesFor, withChecks } from '../task/rules.ts';
import { decode, MB, readText } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { oneLine } from '../workspace/text.ts';
import { caller, type Invocation } from './command.ts';
import { type Flags, type FlagValues, readOptions, textFlag } from './options.ts';

export const FILE_FLAG: Flags = {
  file: { value: 'FILE', help: 'read the goal from Markdown, whose front matter holds flags; - for stdin' },
};

export const IMPROVE_FLAG: Flags = { improve: { help: 'run the improvement loop, with the goal as its focus' } };

export async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MB) throw new UsageProblem('The input is over the limit of 1 MB. Shorten it.');
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

/** The name of a file says nothing of what is to be done with it. */
export function refuseFileAsGoal({ args, values }: Invocation): void {
  const goal = args.join(' ');
  const isFileName = /\.(?:md|markdown|jsonc?|txt)$/i.test(goal) && (!/\s/.test(goal) || existsSync(goal));
  if (!isFileName || ['improve', 'plan', 'file', 'resume'].some((flag) => values[flag] !== undefined)) return;
  throw new UsageProblem(
    `${oneLine(goal)} is the name of a file, and no goal. Put --plan before it to work through its items, or --file to run it as one task.`,
  );
}

/** The goal and its flags, from the command line or a task file. The command line wins, but loses no criterion. */
export async function readGoal(
  { args, values }: Invocation,
  flags: Flags,
): Promise<{ goal: string; values: FlagValues }> {
  const file = textFlag(values, 'file');
  if (file === undefined) return { goal: args.join(' '), values };
  if (args.length > 0) throw new UsageProblem('Give either a goal or --file, not both.');
  const text = file === '-' ? await readStdin() : readText(resolve(file));
  if (text === undefined) throw new UsageProblem(`The task file ${file} does not exist.`);
  const { readTaskFile } = await import('./task-file.ts');
  const written = await readTaskFile(text, file === '-' ? 'the task on stdin' : file, flags);
  const criterion = [written.values, values].flatMap((each) => (Array.isArray(each.criterion) ? each.criterion : []));
  return { goal: written.text, values: { ...written.values, ...values, criterion } };
}

export async function startFrom(repo: Repo, invocation: Invocation, request: Omit<StartRequest, 'rules'>) {
  const options = readOptions(invocation.values);
  const { byAgent, owner } = caller(invocation);
  const succeeds = byAgent && owner.session ? justAbandoned(repo, owner.session) : undefined;
  const rules = await rulesFor(
    repo.root,
    succeeds?.rules.settings ?? (await readWrittenSettings(repo.root)),
    { ...options, from: process.cwd() },
    byAgent,
  );
  if (succeeds) {
    rules.checks = withChecks(succeeds.rules.checks, rules.checks);
    rules.notices.push(
      `This goes on from ${succeeds.id}, with its rules, its starting point and what is left of its budgets.`,
    );
  }
  const task = await startTask(repo, {
    ...options,
    ...request,
    from: process.cwd(),
    rules,
    succeeds,
    improve: invocation.values.improve === true,
  });
  return { task, notices: rules.notices };
}
