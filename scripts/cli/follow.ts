import { defaultBranch } from '../git/branch-names.ts';
import { currentBranch } from '../git/refs.ts';
import { takeInput } from '../jobs/step/input.ts';
import { jobIds } from '../jobs/store.ts';
import { adoptRequest } from '../shipping/follow/adopt.ts';
import { patiently } from '../shipping/follow/patience.ts';
import { readRequest } from '../shipping/github.ts';
import { NotOnGitHub } from '../shipping/github-errors.ts';
import { taskIds } from '../task/store.ts';
import { outliveHangup } from '../workers/detach.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Repo } from '../workspace/repo.ts';
import { type Command, caller, chosenSubject, HOST_FLAG, here, type Invocation } from './command.ts';
import { DETACH_FLAG, runDetached } from './detach.ts';
import { followJob, refusePushByWorker, targetNamed } from './follow-job.ts';
import { callerOf, chooseLauncher } from './headless.ts';
import { ALLOW_FLAG, LIMIT_FLAGS, SPENDING_FLAGS } from './options.ts';
import { goOnWithJob } from './run-job.ts';

/** The open request of the branch that is checked out, or else the job or task that any command would choose. */
async function likeliestName(repo: Repo, invocation: Invocation): Promise<string> {
  const branch = await currentBranch(repo.root);
  if (branch && branch !== (await defaultBranch(repo.root))) {
    const request = await patiently(() => readRequest(repo.root, branch)).catch((error) => {
      if (!(error instanceof NotOnGitHub)) throw error;
    });
    if (request?.state === 'OPEN') return request.url;
  }
  if (taskIds(repo).length + jobIds(repo).length > 0) return (await chosenSubject(repo, invocation)).task.id;
  throw new UsageProblem('Name the pull request by its number or address. `gh pr list` shows them.');
}

export const command: Command = {
  usage: '[ID | NUMBER | URL]',
  mostArgs: 1,
  flags: {
    'until-merged': { help: 'go on watching once it can be merged, within the budgets' },
    ...HOST_FLAG,
    ...ALLOW_FLAG,
    ...LIMIT_FLAGS,
    ...SPENDING_FLAGS,
    ...DETACH_FLAG,
  },
  async run(invocation) {
    const repo = here();
    refusePushByWorker();
    const asker = { ...callerOf(invocation), session: caller(invocation).owner.session };
    if (invocation.values.detach) return runDetached(repo, invocation, { command: 'follow' });
    outliveHangup();
    await takeInput(repo).catch(() => {});
    const target = await targetNamed(repo, invocation.args[0] ?? (await likeliestName(repo, invocation)));
    if (target.job) return goOnWithJob(repo, target.job.id, invocation, { target });
    const { launcher, maxCostUsd } = await chooseLauncher(repo.root, invocation);
    const { id, notices } = await adoptRequest(repo, target, asker, { launcher: launcher.name, maxCostUsd });
    for (const notice of notices) process.stderr.write(`${notice}\n`);
    return followJob(repo, id, launcher, invocation);
  },
};
