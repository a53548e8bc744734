// Tells from an agent's latest steps whether it is going round in circles. Pure; the hooks and `replay` share it.
import type { Step } from './steps.ts';

/** How many steps are looked at, and so how many need to be kept. */
export const WINDOW = 40;

/** Says what is being repeated, or nothing. */
type Rule = (steps: Step[], latest: Step) => string | false;

const same = (a: Step, b: Step) => a.input === b.input && a.result === b.result;
const sameFailure = (a: Step, b: Step) => a.outcome === 'failed' && a.result === b.result;
const isEdit = (step: Step) => step.kind === 'edit' && step.outcome !== 'failed';
const gave = ({ gist }: Step) => (gist ? ` ("${gist}")` : '');
const lastly = (step: Step) => `most recently \`${step.label}\`${gave(step)}`;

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

const editsChangeNothing: Rule = (steps, latest) => {
  if (latest.kind !== 'run' || latest.outcome === 'quiet') return false;
  const runs = steps.filter((step) => step.input === latest.input);
  const alike = runs.slice(runs.findLastIndex((run) => run.result !== latest.result) + 1);
  const since = steps.slice(steps.indexOf(alike[0] ?? latest));
  const edits = since.filter(isEdit).length;
  if (alike.length < (edits >= 3 ? 4 : 5) || isPolling(since)) return false;
  return `\`${latest.label}\` gave the same result ${alike.length} times${edits > 1 ? `, across ${edits} edits` : ''}${gave(latest)}`;
};

const rejectedEdits: Rule = (steps, latest) => {
  const edits = steps.filter(({ kind }) => kind === 'edit').slice(-4);
  return (
    latest.kind === 'edit' &&
    edits.length === 4 &&
    !edits.some(isEdit) &&
    `the last 4 edits were all rejected, ${lastly(latest)}`
  );
};

const editAndRevert: Rule = (steps, latest) => {
  const times = steps.slice(-20).filter((step) => isEdit(step) && step.words === latest.words).length;
  return isEdit(latest) && times >= 4 && `the same edit was made or undone ${times} times: \`${latest.label}\``;
};

/** A rule that holds when `least` of the last ten steps, the latest among them, are `alike`. */
function mostly(least: number, what: string, alike: (step: Step, latest: Step, steps: Step[]) => boolean): Rule {
  return (steps, latest) => {
    const recent = steps.slice(-10);
    const found = recent.filter((step) => alike(step, latest, steps));
    if (found.length < least || !found.includes(latest) || isPolling(recent)) return false;
    return `${found.length} of the last ${recent.length} steps ${what}, ${lastly(latest)}`;
  };
}

const RULES: Rule[] = [
  cycle,
  editsChangeNothing,
  rejectedEdits,
  editAndRevert,
  mostly(5, 'failed in the same way', (step, latest) => latest.gist !== '' && sameFailure(latest, step)),
  mostly(
    9,
    'got the same answer',
    (step, latest) => step.kind !== 'other' && step.outcome !== 'quiet' && step.answer === latest.answer,
  ),
  mostly(7, 'only repeated earlier ones', (step, _, steps) =>
    steps.slice(0, steps.indexOf(step)).some((old) => same(step, old) || sameFailure(step, old)),
  ),
];

/** What the agent is repeating, if the last of these steps is part of a loop. */
export function loopIn(history: Step[]): string | undefined {
  const steps = history.slice(-WINDOW);
  const latest = steps.at(-1);
  return latest && RULES.map((rule) => rule(steps, latest)).find((found) => found !== false);
}

/** Whether the last step shows a way out: a rerun with a result not seen before, or the tenth new result running. */
export function movedOn(history: Step[]): boolean {
  const steps = history.slice(-WINDOW).filter(({ kind }) => kind !== 'edit');
  const earlier = (step: Step) => steps.slice(0, steps.indexOf(step));
  const isNew = (step: Step) => !earlier(step).some((old) => old.answer === step.answer);
  const latest = history.at(-1);
  if (!latest || latest.kind === 'edit') return false;
  const rerun = latest.kind === 'run' && earlier(latest).some((old) => old.input === latest.input);
  const changed = rerun && !earlier(latest).some((old) => same(old, latest));
  return changed || (steps.length >= 10 && steps.slice(-10).every(isNew));
}
