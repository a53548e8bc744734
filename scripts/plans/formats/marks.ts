// The words with which plans rank their items, or take them out of the work. Leaving out a required item would be a
// false success, so each is matched as a whole label and never as a word in a sentence.

const LEFT_OUT = 'optional|manual|manual only|deferred|cancell?ed|nice[ -]to[ -]haves?|out of scope|stretch';
const BY_HAND = 'manual (?:steps?|tasks?|tests?|testing|verification|checks?|qa)';
const LATER =
  '(?:optional|future|stretch|deferred) (?:enhancements?|work|improvements?|ideas|features|goals?|tasks|items)';

const LABEL = `(?:${LEFT_OUT}|${BY_HAND})`;
const LABELLED = new RegExp(`^${LABEL}:|^[([]${LABEL}[)\\]]|[([]${LABEL}[)\\]]\\.?$`, 'i');
const HEADING = new RegExp(`^(?:${LABEL}|${LATER}|future|post[ -]completion)$`, 'i');

const plain = (text: string) => text.replace(/[*_]/g, '').trim();

/** Whether a box's text, less its number, marks it as optional, cancelled or for a person. */
export const isLeftOut = (text: string) => /^~~[^~]+~~(?:$| [(-])/.test(text) || LABELLED.test(plain(text));

/** The same for all that is under a heading, such as "4. Future work" or "Optional / Nice to have (v2)". */
export function isLeftOutHeading(title: string): boolean {
  const [label = ''] = plain(title)
    .replace(/^\P{L}+/u, '')
    .split('(');
  const parts = label.split(/[/&]/).map((part) => part.replace(/[^\p{L} -]/gu, '').trim());
  return isLeftOut(title) || parts.every((part) => HEADING.test(part));
}

export const isDropped = (status: string) => /^(?:cancell?ed|deferred|skipped)$/i.test(status);

/** A number, "P1", or a word. The lowest goes first. */
export function priorityOf(text: string): number | undefined {
  const named = ['critical', 'high', 'medium', 'low'].indexOf(text.toLowerCase());
  const number = Number.parseFloat(text.replace(/^p/i, ''));
  if (named >= 0) return named;
  return Number.isNaN(number) ? undefined : number;
}
