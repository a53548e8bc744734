// A pull request, with everything that was said on it.

import { graphql, type Place } from './gh.ts';
import { checksOn } from './github-checks.ts';
import { everyNode, type Page, pageOf } from './github-pages.ts';
import type { Comment, RequestState, Review, Thread } from './github-state.ts';

type Author = { __typename: string; login: string } | null;
type Said = Omit<Comment, 'author'> & { author: Author };
type ReviewState = Review['state'] | 'PENDING';
type SaidInThread = Said & { pullRequestReview: { state: ReviewState } | null };
type RawThread = Omit<Thread, 'comments'> & { comments: Page<SaidInThread> };
type Plain = 'id' | 'number' | 'url' | 'title' | 'body' | 'state' | 'draft' | 'mergeable' | 'crossRepository';
interface RawRequest extends Pick<RequestState, Plain | 'head' | 'headBranch' | 'baseBranch'> {
  author: Author;
  baseRefOid: string;
  baseRef: { target: { oid: string } } | null;
  maintainerCanModify: boolean;
  headRepository: { project: string; url: string; sshUrl: string; viewerPermission: string | null } | null;
  reviewThreads: Page<RawThread>;
  reviews: Page<Said & { state: ReviewState }>;
  comments: Page<Said>;
}
interface Answer {
  viewer: { login: string };
  repository: { viewerPermission: string | null; pullRequest: RawRequest };
}

const AUTHOR = 'author { __typename login }';
const SAID = `id body url byViewer: viewerDidAuthor ${AUTHOR}`;
const IN_THREAD = `${SAID} pullRequestReview { state }`;
const REVIEW = `${SAID} state`;
const THREAD = `id path line resolved: isResolved comments(first: 100) ${pageOf(IN_THREAD)}`;
const QUERY = `query($owner: String!, $name: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $name) { viewerPermission pullRequest(number: $number) {
    id number url title body state draft: isDraft mergeable ${AUTHOR}
    head: headRefOid headBranch: headRefName baseBranch: baseRefName baseRefOid baseRef { target { oid } }
    crossRepository: isCrossRepository maintainerCanModify
    headRepository { project: nameWithOwner url sshUrl viewerPermission }
    reviewThreads(first: 100) ${pageOf(THREAD)}
    reviews(first: 100) ${pageOf(REVIEW)}
    comments(first: 100) ${pageOf(SAID)}
  } }
}`;

function loginOf(author: Author): string {
  if (!author) return 'ghost';
  return author.__typename === 'Bot' ? author.login.replace(/(\[bot\])?$/, '[bot]') : author.login;
}

const signed = <T extends Said>(said: T) => ({ ...said, author: loginOf(said.author) });

/** An app's token, as in Actions, is told no permission, so only a push can show it. */
export const allowsPush = (permission: string | null) => permission !== 'READ' && permission !== 'TRIAGE';

/** Asks a node for the later pages of one of its lists. */
const laterPages =
  <T>(place: Place, type: string, id: string, list: string, fields: string) =>
  async (after: string | null) => {
    const query = `query($id: ID!, $after: String) {
      node(id: $id) { ... on ${type} { page: ${list}(first: 100, after: $after) ${pageOf(fields)} } }
    }`;
    return (await graphql<{ node: { page: Page<T> } | null }>(place, query, { id, after })).node?.page;
  };

async function threadsOf(place: Place, id: string, first: Page<RawThread>): Promise<Thread[]> {
  const threads: Thread[] = [];
  for (const thread of await everyNode(first, laterPages(place, 'PullRequest', id, 'reviewThreads', THREAD))) {
    const later = laterPages<SaidInThread>(place, 'PullRequestReviewThread', thread.id, 'comments', IN_THREAD);
    const comments = (await everyNode(thread.comments, later)).flatMap(({ pullRequestReview, ...said }) =>
      pullRequestReview?.state === 'PENDING' ? [] : [signed(said)],
    );
    if (comments.length > 0) threads.push({ ...thread, comments });
  }
  return threads;
}

export async function requestAt(place: Place, number: number): Promise<RequestState> {
  const [owner, name] = place.project.split('/');
  const { viewer, repository } = await graphql<Answer>(place, QUERY, { owner, name, number });
  const { baseRef, baseRefOid, maintainerCanModify, headRepository, reviewThreads, ...raw } = repository.pullRequest;
  const baseHead = baseRef?.target.oid ?? baseRefOid;
  const asMaintainer = maintainerCanModify && allowsPush(repository.viewerPermission);
  const [checks, baseChecks, threads, reviews, comments] = await Promise.all([
    checksOn(place, raw.head),
    checksOn(place, baseHead),
    threadsOf(place, raw.id, reviewThreads),
    everyNode(raw.reviews, laterPages(place, 'PullRequest', raw.id, 'reviews', REVIEW)),
    everyNode(raw.comments, laterPages(place, 'PullRequest', raw.id, 'comments', SAID)),
  ]);
  return {
    ...place,
    ...raw,
    author: loginOf(raw.author),
    viewer: viewer.login,
    baseHead,
    canPush: headRepository !== null && (asMaintainer || allowsPush(headRepository.viewerPermission)),
    headRepository,
    checks,
    baseChecks,
    threads,
    reviews: reviews.flatMap(({ state, ...said }) => (state === 'PENDING' ? [] : [{ ...signed(said), state }])),
    comments: comments.map(signed),
  };
}
