// A followed pull request, in words: what was asked, what was done about it, and what is left for the user.

import type { Answer, Follow, Left } from '../../schemas/job.ts';
import { joined, oneLine } from '../workspace/text.ts';
import type { Entry } from './entry.ts';
import { itemState } from './item-state.ts';
import { sentence, withStop } from './prose.ts';
import type { ItemFacts, JobFacts, Subject } from './subject.ts';

const short = (commit: string) => commit.slice(0, 7);
export const holdsUp = ({ why }: Left) => why !== 'untrusted' && why !== 'no-ci';

export function requestLine({ record: { follow, halt }, tip }: JobFacts): string | false {
  if (!follow) return false;
  const noCi = follow.left.find(({ why }) => why === 'no-ci');
  if (halt?.cause.type === 'request-merged') return `Pull request ${oneLine(follow.url, 300)}: merged.`;
  const ci = tip && follow.passed === tip ? `CI passed on ${short(tip)}` : 'CI has not passed on the latest commit';
  return `Pull request ${oneLine(follow.url, 300)}: ${noCi ? (noCi.detail ?? 'there is no CI') : ci}.`;
}

function leftText({ why, kind, about, author = '', detail }: Left): string {
  const what = {
    ci: `the check ${oneLine(about, 100)}`,
    comment: `${oneLine(author, 60)}'s comment "${oneLine(about, 100)}"`,
    conflict: `the conflict with ${oneLine(about, 100)}`,
  }[kind];
  const more = oneLine(detail ?? '', 600);
  switch (why) {
    case 'untrusted':
      return `${oneLine(author, 60)} commented, but is not known to have write permission and is not in "trust", so no agent saw it.`;
    case 'unchanged':
      return joined(' ', `The agent changed nothing for ${what}, so nothing was posted.`, sentence(more));
    case 'unproven':
      return joined(' ', withStop(`Nothing was pushed or posted for ${what}`), sentence(more));
    case 'edits-ci':
      return `The fix for ${what} changes CI's own files, so it was not pushed. Read it on ${more}, and push it yourself.`;
    case 'fails-on-base':
      return `Nothing was done about ${what}, since it fails on the base too. Mend it there.`;
    case 'still-fails':
      return `No more is tried for ${what}, which still fails after all its pushes.`;
    case 'needs-person':
      return `Somebody has to approve ${what} before it runs.`;
    case 'no-ci':
      return `${more || 'There is no CI'}, so nothing was checked on GitHub.`;
  }
}

/** An agent in a chat reads what we print, so a stranger's words are left out. */
export const openJson = (left: Left) => ({
  ...left,
  about: left.why === 'untrusted' ? '' : left.about,
  text: leftText(left),
});

/** What holds the request up comes first, since a short report has room for only so much. */
export function leftEntries({ job }: Subject): Entry[] {
  const left = job?.record.follow?.left ?? [];
  return left
    .toSorted((a, b) => Number(holdsUp(b)) - Number(holdsUp(a)))
    .map((one) => ({
      text: joined(' ', leftText(one), one.url && oneLine(one.url, 300)),
      tone: holdsUp(one) ? 'bad' : 'note',
    }));
}

/** Our own checks may be unable to show what CI found, so only CI can show that it is mended. */
export function awaitsCi({ record: { follow }, tip }: JobFacts, { item, status }: ItemFacts): boolean {
  if (!follow || item.kind !== 'ci' || status !== 'complete' || follow.passed === tip) return false;
  const pushed = follow.pushes.findIndex(({ items }) => items.includes(item.id));
  return pushed < 0 || follow.pushes.findLastIndex(({ commit }) => commit === follow.passed) < pushed;
}

function outcomeOf({ pushes }: Follow, job: JobFacts, facts: ItemFacts): string {
  if (facts.item.dropped === 'left to the user') return 'left to you';
  if (facts.status !== 'complete') return itemState({ status: facts.status });
  const push = pushes.find(({ items }) => items.includes(facts.item.id));
  if (!push) return 'not pushed';
  const ci = facts.item.kind === 'ci' && (awaitsCi(job, facts) ? 'not verified until CI passes' : 'and CI passed');
  return joined(', ', `pushed in ${short(push.commit)}`, ci);
}

function askedBy({ replies }: Follow, { check, asks }: Answer, title: string, outcome: string): string[] {
  if (check) return [`The check ${oneLine(check, 100)} failed: ${outcome}.`];
  if (asks.length === 0) return [`${oneLine(title, 100)}: ${outcome}.`];
  return asks.map(({ author, words, said, url }) => {
    const answered = replies.some(({ to }) => to === said) && 'and answered';
    const unsigned = words.startsWith(`${author}: `) ? words.slice(author.length + 2) : words;
    return `${oneLine(author, 60)} asked "${oneLine(unsigned, 200)}": ${joined(', ', outcome, answered)}. ${oneLine(url, 300)}`;
  });
}

export function askedEntries({ job }: Subject): Entry[] {
  const follow = job?.record.follow;
  if (!follow) return [];
  return follow.answers.flatMap((answer) => {
    const facts = [...job.items, ...job.dropped].find(({ item }) => item.id === answer.item);
    const lines = facts ? askedBy(follow, answer, facts.item.title, outcomeOf(follow, job, facts)) : [];
    return lines.map((line) => ({ text: `${oneLine(answer.item, 40)}  ${line}` }));
  });
}

export function requestJson(subject: Required<Subject>) {
  const { follow } = subject.job.record;
  if (!follow) return null;
  const { url, number, branch, passed, left } = follow;
  return {
    url,
    number,
    branch,
    passed,
    asked: askedEntries(subject).map(({ text }) => text),
    open: left.map(openJson),
  };
}
