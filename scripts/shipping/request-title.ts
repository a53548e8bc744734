// A pull request's title, in the style of its commits, since a squash merge makes a subject of it.
import { inertSubject } from '../workspace/inert.ts';
import { titleOf, type Work } from './work.ts';

const CONVENTIONAL = /^(feat|fix|perf|refactor|docs|test|build|ci|style|chore)(\([^)]*\))?!?: /;
/** A ticket or an area, as in `SHOP-12 `, `[cart] ` or `cart: `. */
const PREFIX = /^(?:[A-Z][A-Z\d]+-\d+:?|\[[\w-]+\]|[a-z][\w/-]*:) /;
const BOOKKEEPING = /^(?:chore: )?[Cc]heckpoint |^\[branch\] /;

const shared = (values: (string | undefined)[]) => (new Set(values).size === 1 && values[0]) || '';

function prefixOf(subjects: string[]): string {
  const typed = subjects.map((subject) => CONVENTIONAL.exec(subject)).filter((match) => match !== null);
  if (typed.length * 2 <= subjects.length) return shared(subjects.map((subject) => PREFIX.exec(subject)?.[0]));
  const types = typed.map(([, type]) => type);
  const type = ['feat', 'fix'].find((one) => types.includes(one)) ?? types[0];
  return `${type}${shared(typed.map(([, , scope]) => scope))}: `;
}

export function styledTitle(title: string, subjects: string[]): string {
  if (subjects.length === 0 || CONVENTIONAL.test(title)) return title;
  const prefix = prefixOf(subjects);
  const isLowerCase = subjects.every((one) => /^[a-z]/.test(one.replace(CONVENTIONAL, '').replace(PREFIX, '')));
  const words = isLowerCase ? title.replace(/^[A-Z](?=[a-z]*\b)/, (first) => first.toLowerCase()) : title;
  return title.startsWith(prefix) && prefix ? title : prefix + words;
}

export function requestTitle(work: Work, all: string[]): string {
  const subjects = all.filter((subject) => !BOOKKEEPING.test(subject));
  const [first] = subjects;
  if (first && !work.task) return inertSubject(first.includes(work.id) ? first : `${work.id}: ${first}`);
  const isWholeJob = work.job && work.task?.status === 'complete' && all.length === 1;
  return inertSubject(first && isWholeJob ? first : styledTitle(titleOf(work), subjects));
}
