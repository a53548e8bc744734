import { statSync } from 'node:fs';
import type { CheckResult } from '../../schemas/checks.ts';
import type { Asker } from '../../schemas/events.ts';
import { passed } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { amend } from '../jobs/open.ts';
import { readJob, updateJob } from '../jobs/store.ts';
import { subjectOf } from '../jobs/view.ts';
import { subjectJson, taskJson } from '../report/status.ts';
import { failureAdvice } from '../requirements/checks.ts';
import { criteriaList } from '../requirements/criteria.ts';
import { addCriteria } from '../task/criteria.ts';
import type { Task } from '../task/record.ts';
import { record } from '../task/record.ts';
import { withChecks } from '../task/rules.ts';
import { readTask, untilTaskCancelled, updateTask } from '../task/store.ts';
import { keepRun, runChecks } from '../task/verify.ts';
import { whileVerifying } from '../task/verifying.ts';
import { mayRun } from '../workers/permissions.ts';
import { readText } from '../workspace/files.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { askerOf, type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';
import { readOptions } from './options.ts';

const MOST_ADDED = 20;
const SHORT_LOG = 4000;
/** What a shell, a package manager, make, Node and Python say when there is no such thing to run. */
const CANNOT_START =
  /Missing script|No rule to make target|No module named \S+$|Command "[^"]+" not found|does not contain recipe|no such command|can't open file|requireStack: \[\]|sh: (?:-c: )?(?:line )?\d+: (?:[Ss]yntax error|unexpected EOF|cannot open|cd: )/m;

function couldNotStart(result: CheckResult): boolean {
  const { outcome, exitCode, tests, excerpt, log } = result;
  if (outcome === 'not found' || exitCode === 126) return true;
  if (tests || passed(result)) return false;
  // The excerpt may leave out the line that tells.
  const shortLog = log && statSync(log).size <= SHORT_LOG ? readText(log) : '';
  return CANNOT_START.test(`${excerpt}\n${shortLog}`);
}

async function addCheck(repo: Repo, task: Task, command: string, by: Asker): Promise<string> {
  if (task.rules.checks.some((check) => check.command === command)) return `${oneLine(command)} is required already.`;
  if (task.rules.checks.filter(({ from }) => from === 'require').length >= MOST_ADDED)
    throw new Problem(
      `Task ${task.id} has reached the limit of ${MOST_ADDED} added checks. Put several in one script.`,
    );
  // The gate runs a check outside the host's permissions, so this must not be a way round them.
  if (process.env.OUROBOROS_TASK && !(await mayRun(task, command)))
    throw new Problem(
      `\`${oneLine(command)}\` was not added: a worker can add only what it may run. Say in your report that it is not verified. The user can allow it with --allow.`,
    );

  const check = { kind: 'test', command, from: 'require' } as const;
  const settings = { ...task.rules.settings, coverage: undefined };
  const alone = { ...task, rules: { ...task.rules, settings, checks: [check], detectLater: false } };
  const run = await untilTaskCancelled(repo, task.id, (signal) => runChecks(repo, alone, { signal }));
  const [result] = run.results;
  if (!result || couldNotStart(result))
    throw new Problem(
      `\`${oneLine(command)}\` could not start (${oneLine(result?.headline ?? '')}), so it was not added. Install it, or correct the command.`,
    );
  // A server or a watcher would hold the task for good.
  if (result.outcome === 'timed out')
    throw new Problem(
      `\`${oneLine(command)}\` did not end within its time limit, so it was not added. Give a command that ends by itself.`,
    );
  await updateTask(repo, task.id, (current) => {
    refuseEnded(current);
    current.rules.checks = withChecks(current.rules.checks, [check]);
    record(current, { type: 'required', by, commands: [command] });
    keepRun(current, run);
  });
  return `Added. ${passed(result) ? checkLine(result) : failureAdvice(result)}`;
}

function requireCriteria(repo: Repo, id: string, texts: string[], by: Asker): Promise<string> {
  return updateTask(repo, id, (task) => {
    refuseEnded(task);
    const criteria = addCriteria(task, texts, by);
    if (criteria.length > 0) record(task, { type: 'required', by, commands: [], criteria });
    return `The criteria of task ${id}:\n${criteriaList(task)}`;
  });
}

/** It holds for the whole, and a check for later items too. It is not run now, since the work is in no checkout. */
async function requireOfJob(repo: Repo, { id, status }: Task, commands: string[], texts: string[], by: Asker) {
  await updateJob(repo, id, (job) =>
    amend(repo, job, status, (whole) => {
      const checks = commands.map((command) => ({ kind: 'test', command, from: 'require' }) as const);
      whole.rules.checks = withChecks(whole.rules.checks, checks);
      record(whole, { type: 'required', by, commands, criteria: addCriteria(whole, texts, by) });
    }),
  );
  const subject = await subjectOf(repo, readJob(repo, id));
  return { text: `Added to ${id} as a whole.`, json: subjectJson(subject) };
}

function refuseEnded(task: Task): void {
  if (task.status === 'complete' || task.status === 'cancelled')
    throw new Problem(`Task ${task.id} is ${task.status}, so nothing can be added to it. Start a new task.`);
}

export const command: Command = {
  usage: '[TASK] --criterion TEXT | --check CMD',
  mostArgs: 1,
  flags: {
    criterion: { value: 'TEXT', repeats: true, help: 'a point of the goal that the reviewer must find met' },
    check: { value: 'CMD', repeats: true, help: 'one more command that must pass; it is run at once' },
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const repo = here();
    const { checks, criteria } = readOptions(invocation.values);
    if (checks.length + criteria.length === 0)
      throw new UsageProblem('Say what to require, with --criterion "TEXT" or --check "COMMAND".');
    const { task, job } = await chosenSubject(repo, invocation);
    refuseEnded(task);
    if (job && checks.length > 0 && process.env.OUROBOROS_TASK)
      throw new Problem('A worker can add a check only to its own task. Leave out the name.');
    if (job) return requireOfJob(repo, task, checks, criteria, askerOf(invocation));
    const lines = criteria.length > 0 ? [await requireCriteria(repo, task.id, criteria, askerOf(invocation))] : [];
    for (const check of checks)
      lines.push(
        await whileVerifying(repo, task.id, () =>
          addCheck(repo, readTask(repo, task.id), check.trim(), askerOf(invocation)),
        ),
      );
    return { text: lines.join('\n'), json: taskJson(readTask(repo, task.id)) };
  },
};
