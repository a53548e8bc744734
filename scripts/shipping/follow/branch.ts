// Keeps a job's branch in step with its pull request's.

import type { Follow, Job } from '../../../schemas/job.ts';
import { askGit, git, linesOf } from '../../git/client.ts';
import { land } from '../../git/land.ts';
import { push } from '../../git/push.ts';
import { commitOf, isAncestor } from '../../git/refs.ts';
import { fetchBranch, pushAddresses } from '../../git/remote.ts';
import { type JobRun, jobOf, tipOfJob } from '../../jobs/context.ts';
import { checkedOut } from '../../jobs/landing.ts';
import { receiptsOf } from '../../jobs/standing.ts';
import { branchOf } from '../../jobs/store.ts';
import { factsOf } from '../../jobs/view.ts';
import { itemsLeft } from '../../report/subject.ts';
import { Problem } from '../../workspace/problem.ts';
import { oneLine, someOf } from '../../workspace/text.ts';
import type { RequestState } from '../github.ts';
import { changeFollow, followOf, tell } from './record.ts';
import type { Branch } from './situation.ts';

const refOf = ({ id }: JobRun, name: string) => `refs/ouroboros/${id}/${name}`;

async function fetchHead(run: JobRun): Promise<string> {
  const { remote, branch } = followOf(run);
  const [address = remote] = await pushAddresses(run.repo.root, remote);
  return fetchBranch(run.repo.root, address, branch, refOf(run, 'head'));
}

/** The base of a fork's request is in another repository, which no remote need name. */
async function sourceOfBase(run: JobRun, { crossRepository, project, url }: RequestState): Promise<string> {
  if (!crossRepository) return followOf(run).remote;
  const remotes = linesOf(await git(run.repo.root, ['remote', '-v'])).map((line) => line.split(/\s/));
  const projectAt = (address = '') =>
    address
      .replace(/\.git$/, '')
      .split(/[/:]/)
      .slice(-2)
      .join('/');
  const [name] = remotes.find(([, address]) => projectAt(address).toLowerCase() === project.toLowerCase()) ?? [];
  return name ?? url.replace(/\/pull\/\d+$/, '.git');
}

async function fetchBase(run: JobRun, request: RequestState): Promise<string> {
  const { root } = run.repo;
  const baseHead =
    (await commitOf(root, request.baseHead)) ??
    (await fetchBranch(root, await sourceOfBase(run, request), request.baseBranch, refOf(run, 'base')));
  await changeFollow(run, (follow) => Object.assign(follow, { baseHead }));
  return baseHead;
}

/** The last commit of ours that the request's branch is known to have had. */
async function lastShared(root: string, { head, remote, branch }: Follow, tip: string): Promise<string | null> {
  if (head) return askGit(root, ['merge-base', head, tip]);
  return askGit(root, ['merge-base', '--fork-point', `refs/remotes/${remote}/${branch}`, tip]);
}

export async function branchBeside(run: JobRun, request: RequestState): Promise<Omit<Branch, 'proven'>> {
  const { root } = run.repo;
  const [follow, tip] = [followOf(run), await tipOfJob(run)];
  const isKnown = request.head === tip && (follow.head ?? tip) === tip;
  const [head, baseHead] = [isKnown ? tip : await fetchHead(run), await fetchBase(run, request)];
  const facts = { tip, head, baseHead, hasBase: await isAncestor(root, baseHead, tip) };
  if (head === tip) return { ...facts, is: 'level', hasUnpushed: false };
  if (await isAncestor(root, tip, head)) return { ...facts, is: 'behind', hasUnpushed: false };
  const shared = await lastShared(root, follow, tip);
  if (shared && !(await isAncestor(root, shared, head)))
    return { ...facts, is: 'rewritten', hasUnpushed: shared !== tip };
  return { ...facts, is: (await isAncestor(root, head, tip)) ? 'ahead' : 'diverged', hasUnpushed: true };
}

/** Records the request's head, with the additions that it has gained. A kill may have come just after their push. */
async function noteHead(run: JobRun, head: string, wePushed: boolean): Promise<void> {
  const { root } = run.repo;
  const [job, before] = [jobOf(run), followOf(run).head ?? head];
  const additions = receiptsOf(job).filter(({ item }) =>
    job.items.some(({ id, kind }) => id === item && kind !== 'item'),
  );
  const gained: typeof additions = [];
  for (const receipt of additions)
    if ((await isAncestor(root, receipt.commit, head)) && !(await isAncestor(root, receipt.commit, before)))
      gained.push(receipt);
  const commit = wePushed ? head : gained.at(-1)?.commit;
  await changeFollow(run, (follow, current) => {
    follow.head = head;
    if (!commit) return;
    follow.pushes.push({ commit, items: gained.map(({ item }) => item), at: new Date().toISOString() });
    tell(current, 'push', `${commit.slice(0, 7)} to ${follow.branch}`);
  });
}

async function ownItemsLeft({ repo }: JobRun, job: Job): Promise<string[]> {
  const ids = itemsLeft((await factsOf(repo, job)).items).map(({ item }) => item.id);
  return ids.filter((id) => !job.follow?.answers.some(({ item }) => item === id));
}

/** Takes the request's head for ours, where that loses nothing. */
export async function catchUp(run: JobRun, { is, tip, head, hasUnpushed }: Branch): Promise<void> {
  const { repo, id } = run;
  const ours = branchOf(run);
  if (is === 'rewritten' && hasUnpushed)
    throw new Problem(
      `somebody rewrote ${followOf(run).branch}, and a push of ${ours} would bring back what they took out. Rebase ${ours} onto ${head.slice(0, 12)}, then run \`ouroboros follow ${id}\``,
    );
  if (is !== 'behind' && is !== 'rewritten') return noteHead(run, head, false);
  const before = await ownItemsLeft(run, jobOf(run));
  const refs = is === 'rewritten' ? { [refOf(run, tip)]: tip } : {};
  const landing = await land(repo, { branch: ours, from: tip, to: head, refs });
  if (landing.is === 'checked out') throw checkedOut(run, landing.at);
  if (landing.is === 'moved') return;
  await noteHead(run, head, false);
  await changeFollow(run, (_, job) => tell(job, 'build-on', head.slice(0, 7)));
  // To do them again unasked would be to fight with whoever that was.
  const undone = (await ownItemsLeft(run, jobOf(run))).filter((one) => !before.includes(one));
  if (undone.length > 0)
    throw new Problem(
      `somebody's commits on the pull request undo ${oneLine(someOf(undone))}. \`ouroboros follow ${id}\` does that work again, unless you first give it up with \`ouroboros run --resume ${id} --drop ITEM\``,
    );
}

/** A push that is refused because the branch has moved is no failure: the next step builds on that. */
export async function pushProven(run: JobRun, { tip, head }: Branch): Promise<void> {
  const { remote, branch } = followOf(run);
  try {
    await push(run.repo.root, branchOf(run), { to: { remote, branch, commit: tip } });
  } catch (error) {
    if ((await fetchHead(run)) === head) throw error;
    return;
  }
  await noteHead(run, tip, true);
}
