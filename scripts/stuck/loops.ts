// Tells from an agent's latest steps whether it is going round in circles. Pure; the hooks and `replay` share it.
import type { Step } from './steps.ts';

/** How many steps are looked at, and so how many need to be kept. */
export const WINDOW = 40;
const RECENT = 10;

export interface Loop {
  /** What is being repeated. */
  sign: string;
  /** It may be healthy work: a passing check whose output we can't read also stays the same while files change. */
  doubtful: boolean;
}

/** Says what is being repeated, or nothing. */
type Rule = (steps: Step[], latest: Step) => string | false;

const same = (a: Step, b: Step) => a.input === b.input && a.result === b.result;
const sameFailure = (a: Step, b: Step) => a.outcome === 'failed' && a.result === b.result;
const isEdit = (step: Step) => step.kind === 'edit' && step.outcome !== 'failed';
const isAnswer = (step: Step) => step.kind !== 'other' && step.outcome !== 'quiet';
const gave = ({ gist }: Step) => (gist ? ` ("${gist}")` : '');
const lastly = (step: Step) => `most recently \`${step.label}\`${gave(step)}`;

const before = (steps: Step[], step: Step) => steps.slice(0, steps.indexOf(step));
const isNew = (steps: Step[], step: Step) => !before(steps, step).some((old) => same(old, step));
const isRerun = (steps: Step[], step: Step) =>
  step.kind === 'run' && before(steps, step).some((old) => old.input === step.input);
/** An edit or a command that worked and is no repeat. Agents edit through the shell too. */
const isWork = (steps: Step[], step: Step) =>
  (step.kind === 'edit' || step.kind === 'run') && step.outcome !== 'failed' && isNew(steps, step);

/** Calls of one message were all chosen before any of them failed, and one failure often cancels the rest. */
function withoutSiblings(steps: Step[]): Step[] {
  const failed = steps.filter(({ batch, outcome }) => batch !== undefined && outcome === 'failed');
  const first = (step: Step) => failed.find(({ batch }) => batch === step.batch);
  return steps.filter((step) => !failed.includes(step) || first(step)?.input === step.input);
}

/** Asking again how a job is doing gives the same answer until it is done. */
function isPolling(steps: Step[]): boolean {
  return !steps.some(isEdit) && steps.some(({ waits, outcome }) => waits || outcome === 'pending');
}

const cycle: Rule = (steps, latest) => {
  for (let period = 1; period <= 6; period++) {
    const rounds = period === 1 ? 4 : 3;
    const last = steps.slice(-period * rounds);
    const round = last.slice(0, period);
    if (last.length < period * rounds || isPolling(steps.slice(-period * rounds - 1))) continue;
    if (!last.every((step, i) => same(step, round[i % period] as Step))) continue;
    if (period === 1) return `\`${latest.label}\` was repeated ${rounds} times with the same result${gave(latest)}`;
    return `the same steps went round ${rounds} times with the same results: \`${round.map(({ label }) => label).join('`, `')}\``;
  }
  return false;
};

const sameResult: Rule = (steps, latest) => {
  if (latest.kind !== 'run' || latest.outcome === 'quiet') return false;
  // A build or a probe may well stay the same while the work shows in another command.
  const movesOn = (step: Step) =>
    step.input === latest.input
      ? step.result !== latest.result
      : step.kind === 'run' && isNew(steps, step) && (latest.outcome !== 'failed' || isRerun(steps, step));
  const alike = steps.slice(steps.findLastIndex(movesOn) + 1).filter((step) => same(step, latest));
  const since = steps.slice(steps.indexOf(alike[0] ?? latest));
  const edits = since.filter(isEdit).length;
  if (alike.length < (edits >= 3 ? 4 : 5) || isPolling(since)) return false;
  return `\`${latest.label}\` gave the same result ${alike.length} times${edits > 1 ? `, across ${edits} edits` : ''}${gave(latest)}`;
};

const rejectedEdits: Rule = (steps, latest) => {
  const edits = steps.filter(({ kind }) => kind === 'edit').slice(-4);
  const allRejected = edits.length === 4 && !edits.some(isEdit);
  return latest.kind === 'edit' && allRejected && `the last 4 edits were all rejected, ${lastly(latest)}`;
};

const editAndRevert: Rule = (steps, latest) => {
  const times = steps.slice(-20).filter((step) => isEdit(step) && step.words === latest.words).length;
  return isEdit(latest) && times >= 4 && `the same edit was made or undone ${times} times: \`${latest.label}\``;
};

/** A rule that holds when `least` of the last ten steps, the latest among them, are `alike`. */
function mostly(least: number, what: string, alike: (step: Step, latest: Step, steps: Step[]) => boolean): Rule {
  return (steps, latest) => {
    const recent = steps.slice(-RECENT);
    const found = recent.filter((step) => alike(step, latest, steps));
    if (found.length < least || !found.includes(latest) || isPolling(recent)) return false;
    return `${found.length} of the last ${recent.length} steps ${what}, ${lastly(latest)}`;
  };
}

const RULES: Rule[] = [
  cycle,
  rejectedEdits,
  editAndRevert,
  mostly(5, 'failed in the same way', (step, latest) => latest.gist !== '' && sameFailure(latest, step)),
  mostly(9, 'got the same answer', (step, latest) => isAnswer(step) && step.answer === latest.answer),
  mostly(7, 'only repeated earlier ones', (step, _, steps) => {
    const earlier = before(steps, step);
    const at = earlier.findLastIndex((old) => same(step, old) || sameFailure(step, old));
    // Checking again after new work is no repeat, unless it fails again.
    const isCheck = step.kind === 'run' && step.outcome !== 'failed';
    return at >= 0 && !(isCheck && earlier.slice(at + 1).some((next) => isWork(steps, next)));
  }),
];

/** What the agent is repeating, if the last of these steps is part of a loop. */
export function loopIn(history: Step[]): Loop | undefined {
  const steps = withoutSiblings(history.slice(-WINDOW));
  const latest = history.at(-1);
  if (!latest || latest !== steps.at(-1)) return undefined;
  const sign = RULES.map((rule) => rule(steps, latest)).find(Boolean);
  if (sign) return { sign, doubtful: false };
  const unchanged = sameResult(steps, latest);
  if (!unchanged) return undefined;
  const since = steps.slice(steps.findIndex((step) => same(step, latest)));
  return { sign: unchanged, doubtful: latest.outcome !== 'failed' && since.some((step) => isWork(steps, step)) };
}

/** Whether the last step shows a way out: a rerun with a result not seen before, or the tenth new result running. */
export function movedOn(history: Step[]): boolean {
  const steps = history.slice(-WINDOW).filter(({ kind }) => kind !== 'edit');
  const hasNewAnswer = (step: Step) => !before(steps, step).some((old) => old.answer === step.answer);
  const latest = history.at(-1);
  if (!latest || latest.kind === 'edit') return false;
  const changed = isRerun(steps, latest) && isNew(steps, latest);
  return changed || (steps.length >= RECENT && steps.slice(-RECENT).every(hasNewAnswer));
}
