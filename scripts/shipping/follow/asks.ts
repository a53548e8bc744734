// What people have asked for on a pull request, and where each ask stands. Pure.

import type { Ask, Left } from '../../../schemas/job.ts';
import { clip, oneLine } from '../../workspace/text.ts';
import type { Comment, RequestState, Review } from '../github-state.ts';
import { type Addition, type FreshAsk, groupsOf, type Need, type Reply, type Situation } from './situation.ts';

const MOST_ASKS_IN_AN_ITEM = 8;
const MOST_COMMENTS_OF_A_THREAD = 5;
const LONGEST_COMMENT = 3000;

/** Our login may be a reviewer's too, so only this tells our replies from theirs. */
const MARK = /^<!-- ouroboros answers (\S+) -->\s*$(?![\s\S])/m;

export function replyText({ ask, commit }: Reply): string {
  const subject = ask.kind === 'review' ? `[The review](${ask.url}) is addressed` : 'Addressed';
  return `${subject} in ${commit}.\n\n_This is an automatic reply from ouroboros._\n<!-- ouroboros answers ${ask.said} -->`;
}

/** Those that still ask for changes. An approval takes back its author's earlier ones. */
function standingReviews({ reviews }: RequestState): Review[] {
  const isTakenBack = ({ author }: Review, at: number) =>
    reviews.slice(at + 1).some((later) => later.author === author && ['APPROVED', 'DISMISSED'].includes(later.state));
  return reviews.filter((one, at) => one.state === 'CHANGES_REQUESTED' && !isTakenBack(one, at));
}

const openThreads = ({ threads }: RequestState) => threads.filter(({ resolved }) => !resolved);

/** Those whose permission matters. */
export function commentersOf(request: RequestState): string[] {
  const said = [...openThreads(request).flatMap(({ comments }) => comments), ...standingReviews(request)];
  const marked = request.comments.filter(({ body }) => MARK.test(body));
  return [...new Set([...said, ...marked].map(({ author }) => author))];
}

function askOf(kind: Ask['kind'], id: string, comments: Comment[]): Ask[] {
  const last = comments.at(-1);
  const shown = comments.filter((_, at) => at === 0 || at > comments.length - MOST_COMMENTS_OF_A_THREAD);
  const words = shown.map(({ author, body }) => `${author}: ${clip(body.trim(), LONGEST_COMMENT)}`).join('\n\n');
  return last ? [{ kind, id, said: last.id, author: last.author, url: last.url, words }] : [];
}

function needsOf(asks: FreshAsk[]): Need[] {
  return groupsOf(asks, ({ place, id }) => (place ? `file ${place.path}` : id)).map((group) => ({
    kind: 'comment',
    asks: group.slice(0, MOST_ASKS_IN_AN_ITEM),
  }));
}

const TAKEN_OFF = { why: 'unproven', detail: 'what was pushed for it earlier is no longer on the branch' } as const;

/** What trusted people ask, what others said, and the comments that have our reply on GitHub. */
function readingOf({ request, trusted }: Situation) {
  const isTrusted = ({ author }: Comment) => trusted.includes(author);
  const answeredBy = (one: Comment) => (one.byViewer || isTrusted(one) ? MARK.exec(one.body)?.[1] : undefined);
  const hasWords = (one: Comment) => one.body.trim() !== '' && !answeredBy(one);
  const threads = openThreads(request).map((one) => ({ ...one, comments: one.comments.filter(hasWords) }));
  const reviews = standingReviews(request).filter(hasWords);
  const asks: FreshAsk[] = [
    ...threads.flatMap(({ id, path, line, comments }) =>
      askOf('thread', id, comments.filter(isTrusted)).map((ask) => ({ ...ask, place: { path, line } })),
    ),
    ...reviews.filter(isTrusted).flatMap((review) => askOf('review', review.id, [review])),
  ];
  return {
    asks,
    ofStrangers: [...threads.flatMap(({ comments }) => comments), ...reviews].filter((one) => !isTrusted(one)),
    answered: [...request.threads.flatMap(({ comments }) => comments), ...request.comments].map(answeredBy),
  };
}

/** An ask that has had its item, and will get no reply. */
function leftToUser({ words, url, author }: Ask, { state, commit, fate, item }: Addition): Left[] {
  const isTakenOff = state === 'pushed' && !commit;
  if (state !== 'aside' && !isTakenOff) return [];
  const about = oneLine(words.slice(words.indexOf(': ') + 2));
  return [{ ...(isTakenOff ? TAKEN_OFF : fate), kind: 'comment', about, url, author, item }];
}

export function standingOfAsks(situation: Situation) {
  const { request, follow, additions } = situation;
  const { asks, ofStrangers, answered } = readingOf(situation);
  const isRecorded = ({ said }: Ask) => follow.replies.some(({ to }) => to === said);
  const canBeAnswered = ({ kind, id }: Ask) => kind === 'review' || request.threads.some((one) => one.id === id);
  const additionFor = ({ said }: Ask) => additions.findLast((one) => one.asks.some((ask) => ask.said === said));

  const replies = additions.flatMap(({ state, asks: own, item, commit }): Reply[] => {
    if (state !== 'pushed' || !commit) return [];
    const due = own.filter((ask) => !isRecorded(ask) && canBeAnswered(ask));
    return due.map((ask) => ({ ask, item, commit, posted: answered.includes(ask.said) }));
  });
  const unanswered = asks.filter((ask) => !answered.includes(ask.said) && !isRecorded(ask));
  const unmet = unanswered.flatMap((ask) => {
    const addition = additionFor(ask);
    return addition ? leftToUser(ask, addition) : [];
  });
  const untrusted = ofStrangers.map(
    ({ body, url, author }): Left => ({ why: 'untrusted', kind: 'comment', about: oneLine(body), url, author }),
  );
  return { needs: needsOf(unanswered.filter((ask) => !additionFor(ask))), replies, left: [...unmet, ...untrusted] };
}
