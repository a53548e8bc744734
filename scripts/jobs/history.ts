// What git says of a job's branch. The number of processes doesn't grow with its items.

import type { Item, Job } from '../../schemas/job.ts';
import { askGit, git } from '../git/client.ts';
import { diffOf, pathsOf } from '../git/diffs.ts';
import { commitOf, isAncestor, refsUnder, tipOf } from '../git/refs.ts';
import type { History } from '../report/subject.ts';
import type { Repo } from '../workspace/repo.ts';
import { outdatedIn } from './outdated.ts';
import { landedCommits, receiptsOf } from './standing.ts';
import { branchOf, isUnderWay } from './store.ts';
import { goneFrom } from './undone.ts';

/** It brings in what others pushed to the job's own pull request, which is part of the whole, and no base. */
export const mergesOwnBranch = ({ follow }: Job, { id, merges }: Item) =>
  follow?.adopted === false && follow.answers.some(({ item, head }) => item === id && head === merges);

/** The commits whose history is not the job's own. */
function outsideOf(job: Job, base: string | undefined): string[] {
  const { start, items, follow } = job;
  const merged = items.filter((item) => !mergesOwnBranch(job, item)).map(({ merges }) => merges);
  return [start, base, follow?.baseHead, follow?.adopted ? follow.head : null, ...merged].flatMap((one) => one ?? []);
}

/** Where the branch leaves its base now, which a rebase or a merge of the base may have changed. */
export async function forkOf(root: string, job: Job, tip: string): Promise<string> {
  const base = (job.base && (await tipOf(root, job.base))) || undefined;
  const fork = await askGit(root, ['merge-base', tip, ...outsideOf(job, base)]);
  // A base that has taken the whole branch in says nothing of where it began.
  return (fork === tip ? job.start : fork) ?? job.start ?? tip;
}

async function commitsOn(root: string, tip: string, outside: string[]) {
  const log = ['rev-list', '--first-parent', '--reverse', '--ignore-missing', '--format=%P%x00%s', tip, '--not'];
  const listing = await git(root, [...log, ...outside, '--']);
  const found = listing.matchAll(/^commit (\w+)\n(\w+)(?: \w+)*\0(.*)$/gm);
  return [...found].map(([, commit = '', parent = '', subject = '']) => ({ commit, parent, subject }));
}

/** Whether the base has all of the branch's work already, however it got there. */
async function baseHas(root: string, job: Job, base: string, branchTip: string | undefined): Promise<boolean> {
  if (job.merge.commit && (await isAncestor(root, job.merge.commit, base))) return true;
  const judged = job.judgements.at(-1)?.commit;
  const tip = branchTip ?? (judged && (await commitOf(root, judged)));
  if (!tip) {
    const range = job.start ? `${job.start}..${base}` : base;
    const subjects = await askGit(root, ['log', '--format=%s', '-n', '2000', range, '--']);
    return new RegExp(`^Merge .*\\b${branchOf(job)}(?![\\w-])|^\\[branch\\] ${job.id}:`, 'm').test(subjects ?? '');
  }
  const fork = await askGit(root, ['merge-base', base, tip]);
  if (fork === tip) {
    // A branch with no commit of its own is an ancestor too, even after a rebase.
    const moves = await askGit(root, ['reflog', '--format=%gs', `refs/heads/${branchOf(job)}`, '--']);
    const hasOwnCommit = moves ? /^(?:commit|cherry-pick|revert|am|merge)\b/m.test(moves) : tip !== job.start;
    return hasOwnCommit || receiptsOf(job).some(({ commit }) => commit === tip) || tip === judged;
  }
  const [own, differing] = await Promise.all([fork ? diffOf(root, fork, tip) : [], diffOf(root, base, tip)]);
  const differs = new Set(pathsOf(differing));
  return own.length > 0 && !own.some(({ path }) => differs.has(path));
}

async function isMerged(root: string, job: Job, base: string | undefined, tip: string | undefined): Promise<boolean> {
  if (job.merge.done) return true;
  // A plan with items left goes on, even if the user has merged what it has so far.
  const isUnfinishedPlan = job.plan && job.halt?.status !== 'complete' && !job.merge.commit;
  if (isUnderWay(job) || isUnfinishedPlan) return false;
  const onto = job.base ? base : await commitOf(root);
  return onto ? baseHas(root, job, onto, tip) : false;
}

/** The commit of a complete job that was judged as a whole, and the files in which the tip differs from it. */
async function sinceJudgement(root: string, { halt, follow, judgements }: Job, tip: string) {
  const hasNothingOfOurs = follow?.adopted && follow.head === tip;
  const judged = halt?.status === 'complete' && !hasNothingOfOurs ? judgements.at(-1)?.commit : undefined;
  if (!judged || judged === tip) return { judged, changed: [] };
  return { judged, changed: await diffOf(root, judged, tip).then(pathsOf, () => ['its history']) };
}

export async function historyOf({ root }: Repo, job: Job): Promise<History> {
  const bases = job.base ? [`refs/heads/${job.base}`] : [];
  const refs = await refsUnder(root, `refs/heads/${branchOf(job)}*`, ...bases);
  const [tip, base] = [refs.get(`refs/heads/${branchOf(job)}`), refs.get(bases[0] ?? '')];
  const branches = new Set([...refs.keys()].map((ref) => ref.slice('refs/heads/'.length)));
  const merged = await isMerged(root, job, base, tip);
  const history = { tip, branches, merged, unjudged: [], gone: [], changed: [] };
  if (merged) return history;
  const receipts = receiptsOf(job);
  if (!tip) return { ...history, gone: receipts.map(({ commit }) => commit) };

  const commits = await commitsOn(root, tip, outsideOf(job, base));
  const [landed, onBranch] = [landedCommits(job.tries), new Set(commits.map(({ commit }) => commit))];
  const isForeign = ({ commit }: { commit: string }) => !landed.has(commit);
  const isAsWeLeftIt = !commits.some(isForeign) && receipts.every(({ commit }) => onBranch.has(commit));
  const gone = isAsWeLeftIt ? [] : await goneFrom(root, job, tip, commits, receipts);
  const { judged, changed } = await sinceJudgement(root, job, tip);
  const later = commits.slice(commits.findIndex(({ commit }) => commit === judged) + 1);
  const unjudged = judged && changed.length === 0 ? [] : later.filter(isForeign);
  const outdated = await outdatedIn(root, job, commits);
  return { ...history, outdated, unjudged, gone: gone.map(({ commit }) => commit), changed };
}
