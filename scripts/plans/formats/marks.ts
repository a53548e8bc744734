// The words with which plans rank their items, or take them out of the work. Leaving out a required item would be a
// false success, so each is matched as a whole label. One that only resembles a label is unclear, and is refused.

/** From the strongest: a box has the first of the roles that it, its parent or a section around it gives it. */
const ROLES = ['left out', 'manual', 'criterion', 'unclear', 'work'] as const;
export type Role = (typeof ROLES)[number];

export const strongest = (roles: (Role | undefined)[]): Role => ROLES.find((role) => roles.includes(role)) ?? 'work';
export const isAside = (role: Role) => role === 'left out' || role === 'manual';

const NEVER =
  "non ?goals?|out of scope|not in scope|(?:won't|will not) (?:do|fix|have)|(?:what we(?:'re| are) )?not doing|not planned";
const LEFT_OUT = `optional|deferred|cancell?ed|nice to haves?|stretch|${NEVER}`;
const LATER =
  '(?:optional|future|stretch|deferred) (?:enhancements?|work|improvements?|ideas|features|goals?|tasks|items)';
const MANUAL = 'manual|manual only|manual (?:smoke )?(?:steps?|tasks?|tests?|testing|verification|checks?|qa)';
const CRITERIA = 'done when|definition of done|(?:success|acceptance|exit|completion|done) criteria|success metrics';
const CHECKS = '(?:final |automated )?verification(?: checklist)?|acceptance|test(?:ing)? checklist';

const whole = (words: string) => new RegExp(`^(?:${words})$`, 'i');
const tagged = (words: string) => new RegExp(`^(?:${words}):|^[([](?:${words})[)\\]]|[([](?:${words})[)\\]]\\.?$`, 'i');

const TAG = { leftOut: tagged(LEFT_OUT), manual: tagged(MANUAL) };
const HEADING = {
  leftOut: whole(`${LEFT_OUT}|${LATER}|future|(?:explicitly )?(?:${NEVER}) (?:for|in|of) .*|explicitly (?:${NEVER})`),
  manual: whole(`${MANUAL}|post completion`),
  criteria: whole(CRITERIA),
  checks: whole(CHECKS),
};
const NO_PLAIN_WORK = new RegExp(
  `\\b(?:${NEVER}|${CRITERIA}|future|deferred|later|someday|icebox|post mvp|nice to have|rejected|excluded|not included|` +
    'manual (?:\\w+ )?(?:test\\w*|verif\\w+|valid\\w+|qa|review)|open questions|prerequisites|assumptions|risks|legend|' +
    '(?:validation|review|quality) (?:checklist|gates?))\\b',
  'i',
);

/** A heading that numbers a piece of work. */
export const NUMBERED =
  /^[^\p{L}\d]*(?:(task|iteration|phase|milestone|step|stage|sprint|story|part|week) #?(\d+(?:\.\d+)*(?:[a-z]\d*)?|[A-Z]|[IVX]+)\b|(M?\d{1,2}(?:\.\d+)*)(?:[.):]|(?<=[.M]\d{1,3}))(?=\s))[\s:.–—-]*/iu;
export const AFTER = / ?\(after:([^()]*)\)/gi;

const plain = (text: string) =>
  text
    .replace(/[*_]/g, '')
    .replaceAll('’', "'")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, ' ')
    .trim();

/** What a box's own text, less its number, says that it is. */
export function roleOfText(text: string): Role {
  const words = plain(text.replace(AFTER, ''));
  if (/^~~[^~]+~~(?:$| [(-])/.test(text) || TAG.leftOut.test(words)) return 'left out';
  return TAG.manual.test(words) ? 'manual' : 'work';
}

/** The same for all that is under a heading, such as "4. Future work" or "Optional / Nice to have (v2)". */
export function roleOfHeading(heading: string): Role {
  const [number = '', noun] = NUMBERED.exec(heading) ?? [];
  const title = heading.slice(number.length);
  const [label = ''] = plain(title)
    .replace(/^\P{L}+/u, '')
    .split('(');
  const parts = label.split(/[/&]/).map((part) => part.replace(/[^\p{L}\d ']/gu, '').trim());
  const is = (...kinds: RegExp[]) => parts.every((part) => kinds.some((kind) => kind.test(part)));
  const own = roleOfText(title);
  if (own !== 'work') return own;
  if (is(HEADING.manual)) return 'manual';
  if (is(HEADING.leftOut, HEADING.manual)) return 'left out';
  // "Task 5: Acceptance criteria" and "4. Verification" are steps of the work.
  if (!noun && is(HEADING.criteria)) return 'criterion';
  if (!number && is(HEADING.criteria, HEADING.checks)) return 'criterion';
  return NO_PLAIN_WORK.test(plain(title)) ? 'unclear' : 'work';
}

export const namesCriteria = (heading: string) => new RegExp(`\\b(?:${CRITERIA})\\b`, 'i').test(plain(heading));

/** A box such as "Verify: it loads" may only check the work before it. */
export const isLabelledCheck = (text: string) => /^(?:test|verify|verification|check|checkpoint):/i.test(plain(text));

/** Work that ends with failing tests can never pass by itself. */
export function isTestsFirst(heading: string, text = ''): boolean {
  const title = plain(heading);
  const saysSo =
    /\btests? first\b|\bred phase\b|\(red\)|(?:^|\b(?:write|add|create) (?:\w+ )?|: )failing (?:\w+ )?tests?\b/i;
  const mustFail = /\bfail (?:until|before|first|initially|on unfixed)\b/i;
  return saysSo.test(title) || (/\b(?:tests?|tdd)\b/i.test(title) && mustFail.test(plain(text)));
}

export const isDropped = (status: string) => /^(?:cancell?ed|deferred|skipped)$/i.test(status);

/** A number, "P1", or a word. The lowest goes first. */
export function priorityOf(text: string): number | undefined {
  const named = ['critical', 'high', 'medium', 'low'].indexOf(text.toLowerCase());
  const number = Number.parseFloat(text.replace(/^p/i, ''));
  if (named >= 0) return named;
  return Number.isNaN(number) ? undefined : number;
}
