// Which pull request a command means, whether we may follow it, and which job does.

import type { Follow, Job } from '../../../schemas/job.ts';
import { requireBranchName } from '../../git/branch-names.ts';
import { branchOf, findJob, listJobs } from '../../jobs/store.ts';
import { readShipment } from '../../task/shipment.ts';
import { findTask } from '../../task/store.ts';
import { Problem, UsageProblem } from '../../workspace/problem.ts';
import type { Repo } from '../../workspace/repo.ts';
import { readSettings } from '../../workspace/settings.ts';
import { oneLine } from '../../workspace/text.ts';
import { isListed, mayWrite, type RequestState, readRequest } from '../github.ts';
import { shipments } from '../work.ts';
import { newFollow } from './record.ts';
import { remoteOfHead } from './remote.ts';

export interface Target {
  request: RequestState;
  /** Where its branch is pushed to. */
  remote: string;
  job: Job | undefined;
}

/** What GitHub may know the request by, the likeliest first. */
function namesOnGitHub(repo: Repo, name: string): string[] {
  if (/^https?:\/\//.test(name)) return [name];
  const task = findTask(repo, name);
  const job = findJob(repo, task ? (task.job?.id ?? '') : name);
  const { url, branch = job && branchOf(job) } = readShipment(repo, job?.id ?? task?.id ?? name);
  const number = /^#?(\d{1,9})$/.exec(name)?.[1];
  if (number && !task && !job) return [number];
  const names = [...new Set([job?.follow?.url, url, job?.follow?.branch ?? branch].flatMap((one) => one ?? []))];
  if (names.length > 0) return names;
  if (task)
    throw new Problem(
      `Task ${task.id} has no pull request. Open one with \`ouroboros branch workflow ${task.id} --push --create\`, or give a request's number.`,
    );
  throw new UsageProblem(
    `"${oneLine(name)}" is no job, no task, and no pull request's number or address. See \`ouroboros status\` or \`gh pr list\`.`,
  );
}

/** One that was closed may have been opened anew from the same branch. */
export async function requestNamed(repo: Repo, name: string): Promise<RequestState> {
  const [first = name, ...others] = namesOnGitHub(repo, name);
  const request = await readRequest(repo.root, first);
  for (const other of request.state === 'OPEN' ? [] : others) {
    const later = await readRequest(repo.root, other).catch(() => undefined);
    if (later?.state === 'OPEN') return later;
  }
  return request;
}

/** Anyone's fork may have a branch that is named like one of ours. */
const mayBeOurs = ({ crossRepository, author, viewer }: RequestState) => !crossRepository || author === viewer;

export const shipmentsOf = (repo: Repo, request: RequestState) =>
  shipments(repo).filter(
    ({ url, branch }) => url === request.url || (mayBeOurs(request) && branch === request.headBranch),
  );

function jobOfRequest(repo: Repo, request: RequestState): Job | undefined {
  const jobs = listJobs(repo).jobs.filter(({ rules }) => rules);
  const shipped = shipmentsOf(repo, request).map(({ id }) => id);
  const ships = (job: Job) => shipped.includes(job.id) || (mayBeOurs(request) && branchOf(job) === request.headBranch);
  return jobs.find(({ follow }) => follow?.url === request.url) ?? jobs.find((job) => !job.merge.done && ships(job));
}

/** Its code would be run here, as the user. */
async function refuseUntrusted(request: RequestState): Promise<void> {
  const { root, url, author, viewer } = request;
  const { trust } = await readSettings(root);
  if (author === viewer || isListed(author, trust) || (await mayWrite(request, author))) return;
  throw new Problem(
    `${url} is by ${oneLine(author)}, who has no write permission, and following it would run their code here. If you trust them, add their login to "trust" in the settings.`,
  );
}

export async function targetOf(repo: Repo, request: RequestState): Promise<Target> {
  const { url, state, headRepository, headBranch, baseBranch } = request;
  if (state === 'MERGED')
    throw new Problem(`${url} is merged, so there is nothing to follow. For more work: \`ouroboros run GOAL\`.`);
  if (state === 'CLOSED') throw new Problem(`${url} is closed. To follow it, run \`gh pr reopen ${url}\` first.`);
  if (!request.canPush || !headRepository)
    throw new Problem(
      `${oneLine(request.viewer)} can't push to ${oneLine(headBranch)}, the branch of ${url}. Ask its owner for write permission or to allow edits by maintainers, or change account with \`gh auth login\`.`,
    );
  await refuseUntrusted(request);
  for (const name of [headBranch, baseBranch]) await requireBranchName(repo.root, name);
  return { request, remote: await remoteOfHead(request, headRepository), job: jobOfRequest(repo, request) };
}

/** What was done for the same request is kept, so that nothing is repeated. */
export function followOf({ follow }: Job, { request: { url, number, headBranch: branch }, remote }: Target): Follow {
  if (follow?.url === url) return { ...follow, remote, branch };
  return newFollow({ url, number, remote, branch, adopted: follow?.adopted ?? false });
}
