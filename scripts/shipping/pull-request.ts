// Writes a pull request's draft, and opens or updates the request on GitHub.

import { git } from '../git/client.ts';
import { remoteFor, requireRemote } from '../git/push.ts';
import { currentBranch, tipOf } from '../git/refs.ts';
import { onPath } from '../workspace/child.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { writeText } from '../workspace/store.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { baseOnRemote, hasSeveralRemotes } from './base.ts';
import { createBranch } from './create.ts';
import { type Draft, writeDraft } from './draft.ts';
import { gh, ownerNow, updateThroughApi } from './gh.ts';
import { pageOnRemote, type RequestPage } from './request-page.ts';
import { logged, refuseElsewhere, remember, reread, type Work } from './work.ts';

export interface DraftRequest {
  title?: string;
  description?: string;
  /** `--base` was given. */
  onBase?: boolean;
  create: boolean;
  reviewers: string[];
}

/** The text makes claims about HEAD, so the remote must have exactly that. */
async function requirePushed(root: string, branch: string): Promise<void> {
  const remote = await requireRemote(root, branch);
  const target = await git(root, ['remote', 'get-url', '--push', '--', remote]);
  const listing = await git(root, ['ls-remote', '--', target, `refs/heads/${branch}`]);
  if (listing.split('\t')[0] !== (await tipOf(root, branch))) {
    throw new Problem(
      `${remote} doesn't have ${branch} as it is here. Run \`ouroboros branch push ${branch}\` first, or add --push to the workflow.`,
    );
  }
}

interface Pull {
  number: number;
  url: string;
  body: string;
  baseRefName: string;
  headRepositoryOwner?: { login: string };
}

/** What the request is to be. */
interface Wanted extends Draft, Pick<DraftRequest, 'onBase' | 'reviewers'> {
  base: string;
  branch: string;
}

/** The branch's open request, if it has one, and the name by which gh can open one. */
async function findOpen(root: string, branch: string, page?: RequestPage): Promise<{ open?: Pull; head: string }> {
  const fields = '--json=number,url,body,baseRefName,headRepositoryOwner';
  const pulls: Pull[] = JSON.parse(
    (await gh(root, ['pr', 'list', `--head=${branch}`, '--state=open', fields])) || '[]',
  );
  const several = await hasSeveralRemotes(root);
  const renamed = page && (several || pulls.length > 0) ? await ownerNow(root, page.host, page.project) : undefined;
  const owner = renamed ?? page?.project.split('/')[0];
  // Anyone's fork may have a branch of the same name.
  const mayBeOurs = ({ headRepositoryOwner: from }: Pull) =>
    !owner || !from?.login || from.login.toLowerCase() === owner.toLowerCase();
  // With several remotes gh may take another for the base, and must then be told whose branch this is.
  return { open: pulls.find(mayBeOurs), head: owner && several ? `${owner}:${branch}` : branch };
}

async function openDraft(root: string, head: string, { base, title, body, reviewers }: Wanted) {
  const flags = [`--base=${base}`, `--head=${head}`, `--title=${title}`, '--body-file=-'];
  const asked = reviewers.map((one) => `--reviewer=${one}`);
  const url = (await gh(root, ['pr', 'create', '--draft', ...flags, ...asked], body)).split('\n').at(-1);
  return { url, text: `Opened the draft pull request ${url}` };
}

export async function editRequest(
  root: string,
  url: string,
  fields: { title: string; body: string; base?: string },
  reviewers: string[] = [],
): Promise<void> {
  const flags = [`--title=${fields.title}`, '--body-file=-', ...(fields.base ? [`--base=${fields.base}`] : [])];
  const asked = reviewers.map((one) => `--add-reviewer=${one}`);
  await gh(root, ['pr', 'edit', url, ...flags, ...asked], fields.body).catch((error) => {
    // Older releases of gh, Debian's among them, ask for classic projects here, which GitHub now refuses.
    if (!explain(error).includes('Projects (classic)')) throw error;
    return updateThroughApi(root, url, fields, reviewers);
  });
}

async function update(root: string, open: Pull, { base, onBase, title, body, path, reviewers }: Wanted) {
  // Someone may have written in it since.
  const previous = path.replace(/\.md$/, '.previous.md');
  if (open.body !== body) writeText(previous, open.body ?? '');
  // Without --base, a base that someone chose on GitHub stays.
  const newBase = onBase && open.baseRefName !== base ? base : undefined;
  await editRequest(root, open.url, { title, body, base: newBase }, reviewers);
  const text = joined(
    '. ',
    `Updated the pull request ${open.url}`,
    newBase && `Its base is now ${newBase}`,
    open.body !== body && `Its earlier text is in ${previous}`,
  );
  return { url: open.url, text };
}

async function openOrUpdate(root: string, wanted: Wanted, page?: RequestPage) {
  await requirePushed(root, wanted.branch);
  const { open, head } = await findOpen(root, wanted.branch, page);
  return open ? update(root, open, wanted) : openDraft(root, head, wanted);
}

export function refuseBadReviewers(reviewers: string[]): void {
  const bad = reviewers.find((one) => !/^@?\w[\w./,@-]*$/.test(one));
  if (bad !== undefined) throw new UsageProblem(`--reviewer takes a login or org/team, not "${oneLine(bad)}".`);
}

/** Writes the draft, and with `create` opens or updates the pull request. */
export async function draftPullRequest(work: Work, { title, description, create, reviewers, onBase }: DraftRequest) {
  const { root } = work.repo;
  refuseBadReviewers(reviewers);
  await refuseElsewhere(work, create);
  if (title !== undefined || description !== undefined) await remember(work, { title, description });
  const branch = work.job ? (await createBranch(work, {})).branch : await currentBranch(root);
  const remote = branch ? await remoteFor(root, branch) : undefined;
  const { base, note } = await baseOnRemote(work, remote, { chosen: onBase, ask: create && Boolean(onPath('gh')) });
  const draft = await logged(work, 'pr_drafted', () => writeDraft({ ...reread(work), base }));
  const written = joined('\n', `Wrote the draft: ${draft.path}`, note);
  if (!branch || !base || branch === base) {
    if (create)
      throw new Problem(`${written}\nA pull request needs a branch of its own. Run \`ouroboros branch create\` first.`);
    return { ...draft, url: null, text: written };
  }
  const page = remote ? await pageOnRemote(root, remote, base, branch) : undefined;
  const elsewhere = page && page.forge !== 'GitHub';
  if (create && onPath('gh') && !elsewhere) {
    const { url, text } = await logged(work, 'pr_created', () =>
      openOrUpdate(root, { ...draft, base, onBase, branch, reviewers }, page),
    );
    await remember(work, { url });
    return { ...draft, url, text: `${written}\n${text}` };
  }
  const kind = page?.forge ?? `${page?.host}, which is not GitHub as far as gh knows`;
  const why = create && `No request was opened, since ${elsewhere ? `the remote is ${kind}` : 'gh is not installed'}.`;
  const where = page?.url ? `at ${page.url}` : `against ${base} on ${page?.host}`;
  return {
    ...draft,
    url: page?.url ?? null,
    text: joined('\n', written, why, page && `Once the branch is pushed, open the request ${where}`),
  };
}
