import { askGit, git } from '../git/client.ts';
import { remoteFor, requireRemote } from '../git/push.ts';
import { currentBranch, tipOf } from '../git/refs.ts';
import { onPath } from '../workspace/child.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { writeText } from '../workspace/store.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { baseOnRemote } from './base.ts';
import { createBranch } from './create.ts';
import { type Draft, writeDraft } from './draft.ts';
import { gh, ghKnows, ownerNow, updateThroughApi } from './gh.ts';
import { type RequestPage, requestPage } from './request-page.ts';
import { logged, refuseElsewhere, remember, type Work } from './work.ts';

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

async function openOrUpdate(
  root: string,
  { base, onBase, branch, page }: { base: string; onBase?: boolean; branch: string; page?: RequestPage },
  { title, body, path }: Draft,
  reviewers: string[],
) {
  await requirePushed(root, branch);
  const found = await gh(root, [
    'pr',
    'list',
    `--head=${branch}`,
    '--state=open',
    '--json=number,url,body,baseRefName,headRepositoryOwner',
  ]);
  const pulls = JSON.parse(found || '[]') as {
    number: number;
    url: string;
    body: string;
    baseRefName: string;
    headRepositoryOwner?: { login: string };
  }[];
  const several = (await git(root, ['remote'])).includes('\n');
  const renamed = page && (several || pulls.length > 0) ? await ownerNow(root, page.host, page.project) : undefined;
  const owner = renamed ?? page?.project.split('/')[0];
  // Anyone's fork may have a branch of the same name.
  const open = pulls.find(
    ({ headRepositoryOwner: from }) => !owner || !from?.login || from.login.toLowerCase() === owner.toLowerCase(),
  );
  // With several remotes gh may take another for the base, and must then be told whose branch this is.
  const head = owner && several ? `${owner}:${branch}` : branch;
  const text = [`--title=${title}`, '--body-file=-'];
  if (!open) {
    const args = [
      'pr',
      'create',
      '--draft',
      `--base=${base}`,
      `--head=${head}`,
      ...text,
      ...reviewers.map((one) => `--reviewer=${one}`),
    ];
    const url = (await gh(root, args, body)).split('\n').at(-1);
    return { url, text: `Opened the draft pull request ${url}` };
  }
  // Someone may have written in it since.
  const previous = path.replace(/\.md$/, '.previous.md');
  if (open.body !== body) writeText(previous, open.body ?? '');
  // Without --base, a base that someone chose on GitHub stays.
  const newBase = onBase && open.baseRefName !== base ? base : undefined;
  const changes = [
    ...text,
    ...(newBase ? [`--base=${newBase}`] : []),
    ...reviewers.map((one) => `--add-reviewer=${one}`),
  ];
  await gh(root, ['pr', 'edit', String(open.number), ...changes], body).catch((error) => {
    // Older releases of gh, Debian's among them, ask for classic projects here, which GitHub now refuses.
    if (!explain(error).includes('Projects (classic)')) throw error;
    return updateThroughApi(root, open.url, { title, body, base: newBase }, reviewers);
  });
  return {
    url: open.url,
    text: joined(
      '. ',
      `Updated the pull request ${open.url}`,
      newBase && `Its base is now ${newBase}`,
      open.body !== body && `Its earlier text is in ${previous}`,
    ),
  };
}

export async function pageOf(root: string, remote: string, base: string, branch: string) {
  // The first expands `insteadOf` shorthands. Where that leads to a mirror, the address as written names the forge.
  const urls = [
    await askGit(root, ['remote', 'get-url', '--', remote]),
    await askGit(root, ['config', '--get', `remote.${remote}.url`]),
  ].map((url) => url ?? '');
  const pages = urls.map((url) => requestPage(url, base, branch));
  const page = pages.find((one) => one?.forge) ?? pages[0];
  const enterprise = page && !page.forge && (await ghKnows(root, page.host));
  return enterprise ? requestPage(urls[0] ?? '', base, branch, 'GitHub') : page;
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
  const draft = await logged(work, 'pr_drafted', () => writeDraft({ ...work, base }));
  const written = joined('\n', `Wrote the draft: ${draft.path}`, note);
  if (!branch || !base || branch === base) {
    if (create)
      throw new Problem(`${written}\nA pull request needs a branch of its own. Run \`ouroboros branch create\` first.`);
    return { ...draft, url: null, text: written };
  }
  const page = remote ? await pageOf(root, remote, base, branch) : undefined;
  const elsewhere = page && page.forge !== 'GitHub';
  if (create && onPath('gh') && !elsewhere) {
    const { url, text } = await logged(work, 'pr_created', () =>
      openOrUpdate(root, { base, onBase, branch, page }, draft, reviewers),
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
