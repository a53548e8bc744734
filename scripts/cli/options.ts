import { HOST_NAMES, ROLES } from '../../schemas/names.ts';
import { refuseUnknownHost } from '../hosts/index.ts';
import { asRole } from '../task/roles.ts';
import type { Options } from '../task/rules.ts';
import { TASK_ID } from '../task/store.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';

export interface Flag {
  /** The name of its value in the help. A flag without one is a switch. */
  value?: string;
  repeats?: boolean;
  /** Its value may be left out, and it is then a switch. */
  optional?: boolean;
  help: string;
}

export type Flags = Record<string, Flag>;
export type FlagValues = Record<string, string | string[] | boolean | undefined>;

export const LIMIT_FLAGS: Flags = {
  'max-iterations': { value: 'N', help: 'attempts to stop before a handoff (10)' },
  'max-minutes': { value: 'N', help: 'working time for the whole task (120)' },
};

export const BUDGET_FLAGS: Flags = {
  check: { value: 'CMD', repeats: true, help: 'a command that must pass; replaces the other checks' },
  criterion: { value: 'TEXT', repeats: true, help: 'a point of the goal that the reviewer must find met' },
  'review-host': { value: 'HOST', help: `have the gate launch the reviewer in ${HOST_NAMES.join(', ')}` },
  'review-model': { value: 'MODEL', help: 'have the gate launch the reviewer with this model' },
  ...LIMIT_FLAGS,
  'allow-test-changes': { help: 'let tests be removed or weakened without a review' },
  'allow-old-failures': { help: 'let what failed before the task go on failing' },
};

export const START_FLAGS: Flags = {
  id: { value: 'ID', help: "the task's name (made from the goal)" },
  role: { value: 'ROLE', help: `${ROLES.join(', ')} (developer)` },
  ...BUDGET_FLAGS,
  'no-review': { help: 'complete on the checks alone' },
};

export const RESUME_FLAGS: Flags = {
  note: { value: 'TEXT', help: 'guidance for the agent' },
  drop: {
    value: 'ID',
    repeats: true,
    help: 'remove a criterion, such as C2, an unproven item, or a check that `require` added',
  },
  ...BUDGET_FLAGS,
};

export const ALLOW_FLAG: Flags = {
  allow: { value: 'COMMAND', repeats: true, help: 'let the worker run this command too, with any arguments' },
};

export const TOKENS_FLAG: Flags = {
  'max-tokens': { value: 'N', help: 'tokens for the whole task, reviewers included and cached input not' },
};

export const SPENDING_FLAGS: Flags = {
  'max-spawns': { value: 'N', help: 'fresh contexts for the whole task (3)' },
  'max-cost': { value: 'USD', help: 'cost for the whole task, reviewers included' },
  ...TOKENS_FLAG,
};

/** The note, if it is all that the flags ask for. To work that is running, that is just `note`. */
export function onlyNote(values: FlagValues): string | undefined {
  const asksNothing = ['note', 'resume', 'json', 'session', 'detach'];
  return Object.keys(values).every((flag) => asksNothing.includes(flag)) ? textFlag(values, 'note') : undefined;
}

export function listFlag(values: FlagValues, name: string, example: string): string[] {
  const value = values[name];
  const items = Array.isArray(value) ? value : [];
  if (items.some((item) => !item.trim())) throw new UsageProblem(`--${name} needs ${example}.`);
  return items;
}

export function textFlag(values: FlagValues, name: string): string | undefined {
  const value = values[name];
  return typeof value === 'string' ? value : undefined;
}

export function numberFlag(values: FlagValues, name: string, kind: 'whole' | 'positive'): number | undefined {
  const text = textFlag(values, name);
  if (text === undefined) return undefined;
  const whole = name === 'max-tokens' ? /^\d{1,15}$/ : /^\d{1,6}$/;
  const form = kind === 'whole' ? whole : /^(\d{1,6}(\.\d+)?|\.\d+)$/;
  if (form.test(text) && Number(text) > 0) return Number(text);
  throw new UsageProblem(
    `--${name} takes a ${kind === 'whole' ? 'whole ' : ''}number above 0, not "${oneLine(text)}".`,
  );
}

const MAX_NOTE_LENGTH = 4000;

function reviewerIn(values: FlagValues): Options['reviewer'] {
  const [launcher, model] = [textFlag(values, 'review-host'), textFlag(values, 'review-model')];
  if (launcher === undefined && model === undefined) return undefined;
  if (values['no-review'])
    throw new UsageProblem('--no-review turns the review off, so it can have no reviewer. Keep one of the two.');
  if (launcher !== undefined) refuseUnknownHost(launcher);
  if (model?.trim() === '') throw new UsageProblem("--review-model needs a model's name.");
  return { ...(launcher && { launcher }), ...(model && { model }) };
}

export function readOptions(values: FlagValues): Options {
  const [id, role, note] = ['id', 'role', 'note'].map((name) => textFlag(values, name));
  if (id !== undefined && !TASK_ID.test(id)) {
    throw new UsageProblem(
      '--id takes up to 64 letters, digits, dots, dashes and underscores, a letter or digit first.',
    );
  }
  if (role !== undefined && !asRole(role)) {
    throw new UsageProblem(`"${oneLine(role)}" is not a role.${didYouMean(role, ROLES)} Roles: ${ROLES.join(', ')}.`);
  }
  if (note && note.length > MAX_NOTE_LENGTH) {
    throw new UsageProblem(
      `The note is over the limit of ${MAX_NOTE_LENGTH} characters. Put it in a file and name that.`,
    );
  }
  const limits = {
    iterations: numberFlag(values, 'max-iterations', 'whole'),
    minutes: numberFlag(values, 'max-minutes', 'positive'),
    spawns: numberFlag(values, 'max-spawns', 'whole'),
  };
  return {
    id,
    role: asRole(role),
    checks: listFlag(values, 'check', 'a command, such as "npm test"'),
    criteria: listFlag(values, 'criterion', 'a text, such as "An empty file is refused"'),
    reviewer: reviewerIn(values),
    allow: listFlag(values, 'allow', 'a command, such as "docker compose"'),
    drop: listFlag(values, 'drop', 'a criterion such as C2, or an added check'),
    allowOldFailures: values['allow-old-failures'] === true,
    noReview: values['no-review'] === true,
    allowTestChanges: values['allow-test-changes'] === true,
    limits: Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined)),
    maxTokens: numberFlag(values, 'max-tokens', 'whole'),
    note,
  };
}

export function unknownFlag(name: string, flags: Flags): string {
  const known = Object.keys(flags).map((flag) => `--${flag}`);
  return `${oneLine(name)} is not a flag here.${didYouMean(name, known)}`;
}
