import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isFinished, readJob, stageOf, workerIsAlive } from '../branches/job.ts';
import { listJobs } from '../branches/list.ts';
import { alreadyMerged, markMerged, mergeJob } from '../branches/merge.ts';
import { queue } from '../branches/queue.ts';
import { branchStep, failJob, startQueued } from '../branches/step.ts';
import { scopeOf, triggersMet } from '../branches/triggers.ts';
import { jobLog, runJob } from '../branches/worker.ts';
import { notifyOfJob } from '../report/notify.ts';
import { isOpen } from '../task/record.ts';
import { findTask } from '../task/store.ts';
import { outliveHangup } from '../workers/detach.ts';
import { requireLauncher } from '../workers/detect.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { readSettings } from '../workspace/settings.ts';
import { printable } from '../workspace/text.ts';
import { askerOf, type Command, caller, HOST_FLAG, here, printLine, SESSION_FLAG } from './command.ts';
import { DETACH_FLAG, runDetached } from './detach.ts';
import { readStdin } from './goal.ts';
import { refuseUncountedTokens } from './headless.ts';
import { ALLOW_FLAG, numberFlag, RESUME_FLAGS, readOptions, TOKENS_FLAG, textFlag } from './options.ts';
import { showProgress } from './progress.ts';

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
    const { root } = here();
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
    const existing = await queue(root, { description, scope, session: owner.session });
    const why = triggers.length > 0 ? `Trigger met: ${triggers.join('; ')}.` : 'No trigger is met, but you asked.';
    const text = existing
      ? `That is already the job ${existing.slug} (${existing.status}).`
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
    const repo = here();
    const lines: string[] = [];
    await branchStep(repo, caller(invocation).owner, values.superpowers === true, (line) =>
      values.json ? lines.push(line) : printLine(line),
    );
    return { text: '', json: values.json ? { lines, branch_plans: listJobs(repo).branch_plans } : undefined };
  },
};

export const list: Command = {
  usage: '',
  mostArgs: 0,
  async run() {
    const { text, ...json } = listJobs(here());
    return { text: text || 'No branch jobs. Queue one with `ouroboros branch add DESCRIPTION`.', json };
  },
};

export const run: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  flags: { ...HOST_FLAG, ...RESUME_FLAGS, ...ALLOW_FLAG, ...TOKENS_FLAG, ...DETACH_FLAG },
  async run(invocation) {
    const { args, values } = invocation;
    const repo = here();
    const { slug, plan, task } = readJob(repo.root, args[0]);
    if (values.detach) {
      return runDetached(['branch', 'run'], invocation, jobLog(repo.root, slug), () => ({
        watch: `ouroboros branch logs ${slug} --follow`,
        stop: `ouroboros branch cancel ${slug}`,
      }));
    }
    outliveHangup();
    if (plan) return (await import('./run-plan.ts')).resumedPlan(repo, slug, { args: [], values });
    const settings = await readSettings(repo.root);
    const launcher = await requireLauncher(textFlag(values, 'host'), settings);
    refuseUncountedTokens(launcher, invocation, findTask(repo, task ?? ''));
    const progress = showProgress(values.json === true);
    const { text, failed } = await runJob(repo, slug, launcher, progress, {
      options: readOptions(values),
      byAgent: caller(invocation).byAgent,
    }).finally(progress.end);
    printLine(values.json ? { type: 'result', slug, text, failed } : text);
    const after = readJob(repo.root, slug);
    // A job that the user cancelled is finished already, and one with a task is told of through that.
    if (failed && settings.notify && !after.task && !isFinished(after)) {
      const unsent = await notifyOfJob(repo, settings.notify, slug, text);
      if (unsent) process.stderr.write(`${printable(unsent)}\n`);
    }
    await startQueued(repo, launcher);
    return { text: '', failed };
  },
};

export const logs: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  flags: { follow: { help: 'keep printing until the worker ends' } },
  async run({ args, values }) {
    const { root } = here();
    const { slug } = readJob(root, args[0]);
    const path = jobLog(root, slug);
    let start = 0;
    for (let more = true; more; await sleep(more ? 250 : 0)) {
      more = values.follow === true && workerIsAlive(readJob(root, slug));
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size <= start) continue;
      for await (const line of createInterface({ input: createReadStream(path, { start, end: size - 1 }) })) {
        printLine(values.json ? { line } : line);
      }
      start = size;
    }
    return {
      text: start > 0 || values.json ? '' : `The job ${slug} has no log. Only a worker in the background writes one.`,
    };
  },
};

export const merge: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  async run(invocation) {
    const repo = here();
    const job = readJob(repo.root, invocation.args[0]);
    const { slug } = job;
    const stage = stageOf(repo.root, job);
    if (stage === 'running')
      throw new Problem(`The worker for ${slug} is still running. Wait for it: ouroboros branch logs ${slug} --follow`);
    const unfinished = job.status === 'failed' || stage === 'failed' || stage === 'died';
    if (unfinished && job.plan && caller(invocation).byAgent)
      throw new Problem(
        `The plan ${slug} is not finished, so only the user can merge it. Ask them to run \`ouroboros branch merge ${slug}\`.`,
      );
    if (unfinished && !job.plan) {
      throw new Problem(
        `The job ${slug} failed, so its branch is unverified. Finish it with \`ouroboros branch run ${slug}\`, or merge it with git.`,
      );
    }
    const report =
      job.status === 'merged' || (await alreadyMerged(repo, job))
        ? { failed: false, text: await markMerged(repo, job, 'already') }
        : await mergeJob(repo, job, { explicit: true, userApproves: !caller(invocation).byAgent });
    return { ...report, json: { ...readJob(repo.root, slug), text: report.text } };
  },
};

export const cancel: Command = {
  usage: 'SLUG',
  mostArgs: 1,
  async run(invocation) {
    const repo = here();
    const job = readJob(repo.root, invocation.args[0]);
    const whole = job.plan && findTask(repo, job.slug);
    const open = whole && isOpen(whole);
    if (isFinished(job) && !open)
      throw new Problem(`The job ${job.slug} has already ${job.status}: there is nothing to cancel.`);
    await failJob(repo, job.slug, 'cancelled', askerOf(invocation));
    for (let waits = 0; waits < 50 && job.pid_started && workerIsAlive(job); waits++) await sleep(100);
    return { text: `Cancelled ${job.slug}. Its branch and worktree are kept.`, json: readJob(repo.root, job.slug) };
  },
};
