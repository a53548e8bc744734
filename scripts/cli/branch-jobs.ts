import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { checkoutWith } from '../git/refs.ts';
import { alreadyMerged, markMerged, mergeJob } from '../jobs/merge.ts';
import { takeInput } from '../jobs/step/input.ts';
import { jobListing } from '../jobs/step/list.ts';
import { queue } from '../jobs/step/queue.ts';
import { entryOf, entryStatus } from '../jobs/step/state.ts';
import { branchStep, jobLog } from '../jobs/step/step.ts';
import { scopeOf, triggersMet } from '../jobs/step/triggers.ts';
import { isUnderWay, type Job, readJob } from '../jobs/store.ts';
import { cancelJob } from '../jobs/subjects.ts';
import { factsOf } from '../jobs/view.ts';
import { itemsLeft } from '../report/subject.ts';
import { isAlive } from '../workspace/liveness.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { type Repo, repoAt } from '../workspace/repo.ts';
import { until } from '../workspace/waiting.ts';
import { askerOf, type Command, caller, HOST_FLAG, here, printLine, SESSION_FLAG } from './command.ts';
import { DETACH_FLAG } from './detach.ts';
import { goOn } from './go-on.ts';
import { readStdin } from './goal.ts';
import { ALLOW_FLAG, numberFlag, RESUME_FLAGS, TOKENS_FLAG } from './options.ts';

/** This checkout, once whatever was written into its view of the jobs has been read. */
async function upToDate(): Promise<Repo> {
  const repo = here();
  await takeInput(repo);
  return repo;
}

export const add: Command = {
  usage: 'DESCRIPTION | -',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: {
    files: { value: 'N', help: 'how many files will change' },
    lines: { value: 'N', help: 'about how many lines will change' },
    path: { value: 'PATH', repeats: true, help: 'a file in scope, or "PATH: what will change"' },
    'new-dependency': { help: 'it adds an external dependency' },
    breaking: { help: 'it breaks an API' },
    force: { help: "from an agent's shell, queue a job that meets no trigger" },
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const { args, values } = invocation;
    const repo = await upToDate();
    const description = (args[0] === '-' ? await readStdin() : args.join(' ')).trim();
    if (!description) throw new UsageProblem('Describe the job, as in: ouroboros branch add "Migrate to ESM"');
    const scope = scopeOf(description, {
      files: numberFlag(values, 'files', 'whole'),
      lines: numberFlag(values, 'lines', 'whole'),
      paths: Array.isArray(values.path) ? values.path : [],
      newDependency: values['new-dependency'] === true,
      breaking: values.breaking === true,
    });
    const triggers = triggersMet(description, scope);
    const { owner, byAgent } = caller(invocation);
    if (triggers.length === 0 && byAgent && !values.force) {
      return {
        text: 'Not queued: it meets no trigger, so do it here. If the user asked for a branch, add --force.',
        json: { queued: false, triggers },
      };
    }
    const existing = await queue(repo, { description, scope, session: owner.session });
    const why = triggers.length > 0 ? `Trigger met: ${triggers.join('; ')}.` : 'No trigger is met, but you asked.';
    const text = existing
      ? `That is already the job ${existing.id} (${entryStatus(existing)}).`
      : `Queued. ${why} Next: ouroboros branch step`;
    return { text, json: { queued: !existing, triggers } };
  },
};

export const step: Command = {
  usage: '',
  mostArgs: 0,
  flags: {
    superpowers: { help: 'the session has subagent-driven-development: prepare the jobs for it' },
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const { values } = invocation;
    const repo = await upToDate();
    const lines: string[] = [];
    await branchStep(repo, caller(invocation).owner, values.superpowers === true, (line) =>
      values.json ? lines.push(line) : printLine(line),
    );
    return { text: '', json: values.json ? { lines, branch_plans: jobListing(repo).branch_plans } : undefined };
  },
};

export const list: Command = {
  usage: '',
  mostArgs: 0,
  async run() {
    const { text, ...json } = jobListing(await upToDate());
    return { text: text || 'No branch jobs. Queue one with `ouroboros branch add DESCRIPTION`.', json };
  },
};

export const run: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  flags: { ...HOST_FLAG, ...RESUME_FLAGS, ...ALLOW_FLAG, ...TOKENS_FLAG, ...DETACH_FLAG },
  async run(invocation) {
    const repo = await upToDate();
    return goOn(repo, readJob(repo, invocation.args[0]).id, invocation);
  },
};

export const logs: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  flags: { follow: { help: 'keep printing until the worker ends' } },
  async run({ args, values }) {
    const repo = await upToDate();
    const { id } = readJob(repo, args[0]);
    const path = jobLog(repo.root, id);
    const size = () => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const isOver = ({ runner } = readJob(repo, id)) => !values.follow || !runner || !isAlive(runner);
    let start = 0;
    while ((await until(() => size() > start || isOver())) && size() > start) {
      const end = size() - 1;
      for await (const line of createInterface({ input: createReadStream(path, { start, end }) }))
        printLine(values.json ? { line } : line);
      start = end + 1;
    }
    return {
      text: start > 0 || values.json ? '' : `The job ${id} has no log. Only a worker in the background writes one.`,
    };
  },
};

/** Git lets only one worktree hold the base, so from any other the user couldn't switch to it. */
async function checkoutOfBase(repo: Repo, { base }: Job): Promise<Repo> {
  const root = base && (await checkoutWith(repo.root, base));
  return (root && repoAt(root)) || repo;
}

export const merge: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  async run(invocation) {
    const repo = await upToDate();
    const job = readJob(repo, invocation.args[0]);
    const { id } = job;
    const { byAgent } = caller(invocation);
    if (isUnderWay(job))
      throw new Problem(`The worker for ${id} is still running. Wait for it: ouroboros branch logs ${id} --follow`);
    const merged = job.merge.done || (await alreadyMerged(repo, job));
    const failed = !merged && entryStatus(job) === 'failed';
    if (failed && job.finding)
      throw new Problem(
        `The job ${id} failed, so its branch is unverified. Finish it with \`ouroboros branch run ${id}\`, or merge it with git.`,
      );
    const agentMergesPlan = byAgent && !merged && !job.finding;
    if (agentMergesPlan && (failed || itemsLeft((await factsOf(repo, job)).items).length > 0))
      throw new Problem(
        `The plan ${id} is not finished, so only the user can merge it. Ask them to run \`ouroboros branch merge ${id}\`.`,
      );
    const report = merged
      ? { failed: false, text: await markMerged(repo, job, 'already') }
      : await mergeJob(await checkoutOfBase(repo, job), job, { explicit: true, userApproves: !byAgent });
    return { ...report, json: { ...entryOf(readJob(repo, id)), text: report.text } };
  },
};

export const cancel: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  async run(invocation) {
    const repo = await upToDate();
    const job = readJob(repo, invocation.args[0]);
    if (job.merge.done || job.halt?.status === 'cancelled')
      throw new Problem(`The job ${job.id} has already ${entryStatus(job)}: there is nothing to cancel.`);
    await cancelJob(repo, job.id, askerOf(invocation));
    return { text: `Cancelled ${job.id}. Its branches and its work are kept.`, json: entryOf(readJob(repo, job.id)) };
  },
};
