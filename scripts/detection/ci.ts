// Which of CI's steps become checks. CI can afford every runtime and variant at once, and a check at each claim can't.
import { join, posix } from 'node:path';
import type { Choice } from './choice.ts';
import { projectAt } from './ecosystems/project.ts';
import { allOf, type Expander, type Step } from './expand.ts';
import { ecosystemsOf, isAside, MOST_PROJECTS } from './folders.ts';
import { burdenOfName, DATABASE, isStatic, kindOfName, mends, OTHER_SYSTEM, picksTests, SET_UP } from './judge.ts';
import { ciSteps } from './pipelines.ts';
import { runsWithout, servicesIn } from './services.ts';
import { CHORE, UNKNOWN } from './trust.ts';
import type { CiStep } from './workflows.ts';

export interface Context {
  root: string;
  choice: Choice;
  steps: Expander;
}

const MOST_VARIANTS = 2;
const VARIANT = 'is one more variant of a check that runs';

/** The folders or crates to which a test runner is kept. An empty name stands for all. */
function scopeOf({ line }: Step): string[] {
  if (line.startsWith('cargo '))
    return / --(?:workspace|all)(?: |$)/.test(line)
      ? ['']
      : [`${/ (?:-p|--package)[ =](\S+)/.exec(line)?.[1] ?? '.'}/`];
  const paths = line.split(' ').filter((word) => /^[\w.][\w./-]*$/.test(word) && word.includes('/'));
  return paths.length > 0 ? paths.map((path) => path.replace(/^\.\/|\.\.\.$/g, '')) : [''];
}

/** CI often splits one suite into steps, and then none is a variant of another. */
function testsMore(step: Step, choice: Choice): boolean {
  if (step.tool?.kind !== 'test') return false;
  const done = choice.steps
    .filter(({ tool, folder }) => tool?.name === step.tool?.name && folder === step.folder)
    .flatMap(scopeOf);
  return scopeOf(step).some((part) => !done.some((start) => part.startsWith(start)));
}

function whyExtra({ root, choice }: Context, step: Step, isAlternative?: boolean): string | undefined {
  const project = projectAt(join(root, step.folder));
  if (isAside(step.folder) && (project.has('package.json') || step.kind === 'build'))
    return 'needs a set-up of its own';
  if (picksTests(step.line) && servicesIn(step.line).length > 0) return DATABASE;
  const isKeptTo =
    / (?:-tags|-m|--group|--testsuite)[ =](?:e2e|integration|live)\b|(?<!ignore|exclude)[ =][\w./]{0,40}\b(?:e2e|live)\/?(?: |$)/;
  if (step.tool?.kind === 'test' && isKeptTo.test(step.line)) return burdenOfName('live');
  const isTested = choice.chosen.some(({ kind }) => kind === 'test');
  const isForeign = step.tool && !ecosystemsOf(project).includes(step.tool.ecosystem);
  if (step.kind === 'test' && isTested && isForeign) return 'needs another runtime';
  if (testsMore(step, choice) && !choice.usesToolsOf(step, MOST_PROJECTS)) return undefined;
  const most = step.task !== undefined ? MOST_VARIANTS + 1 : isAlternative ? 1 : MOST_VARIANTS;
  return choice.usesToolsOf(step, most) ? VARIANT : undefined;
}

/** What is worth running only for want of better: a few of the tests, or a linter from a job with another purpose. */
function whyLast(step: Step, { why }: CiStep): string | undefined {
  if (!why) return picksTests(step.line) ? VARIANT : undefined;
  return (why === SET_UP || why === OTHER_SYSTEM) && step.tool?.kind === 'lint' ? why : undefined;
}

function soundsLikeCheck(step: Step): boolean {
  const words = step.line.split(' ').slice(0, 3);
  if (
    CHORE.test(step.line) ||
    /^(?:git|tar|source|\.) /.test(step.line) ||
    / (?:install|sync|add|--version|--notest|--no-run)\b/.test(step.line)
  )
    return false;
  const names = words.filter((word) => /^(?:--check$|[\w.][\w:./@-]*$)/.test(word)).map((word) => posix.basename(word));
  const kind = kindOfName(names.join(' '));
  return kind !== undefined && kind !== 'build' && allOf(step).every(({ harm, task }) => !harm && task === undefined);
}

/** A step whose folder CI works out runs in each project there that it suits. */
async function stepsIn({ root, steps }: Context, { folder, script }: CiStep): Promise<Step[]> {
  if (!folder.includes('$')) return steps.expand(folder, script);
  const suited = async (home: string) => {
    const project = projectAt(join(root, home));
    const hasTests = ({ ecosystem }: Step) => ecosystem?.detect?.(project).some(({ kind }) => kind === 'test') ?? true;
    return (await steps.expand(home, script)).filter(
      (step) =>
        step.kind &&
        (!step.tool ||
          (ecosystemsOf(project).includes(step.tool.ecosystem) && (step.kind !== 'test' || hasTests(step)))),
    );
  };
  const start = folder.slice(0, folder.indexOf('$'));
  const all = start ? [] : await suited('.');
  if (all.length > 0) return all;
  for (const home of steps
    .projectsIn('.')
    .filter((one) => one.startsWith(start))
    .slice(0, MOST_PROJECTS))
    all.push(...(await suited(home)));
  return all;
}

/** Takes CI's checks. `finish` takes the last resorts, once the other sources have been tried. */
export async function fromCi(context: Context): Promise<{ hasCi: boolean; finish(): Promise<void> }> {
  const { root, choice } = context;
  const all = await ciSteps(projectAt(root)).catch(() => []);
  const last: [Step, string][] = [];
  const asked = new Map<string, boolean>();
  function whyNotTested({ folder, text, task = '' }: Step, { testsWhy, services = [] }: CiStep): string | undefined {
    if (testsWhy !== DATABASE) return testsWhy;
    const key = `${folder} ${services}`;
    if (!asked.has(key)) asked.set(key, runsWithout(projectAt(join(root, folder)), services));
    if (!asked.get(key)) return DATABASE;
    // Any other form gives way to the project's plain test command.
    return /\btest$/.test(task) && servicesIn(text).length === 0 ? undefined : 'is set up for a service';
  }
  for (const one of all) {
    for (const found of await stepsIn(context, one)) {
      if (!found.kind && soundsLikeCheck(found)) choice.passOver(found, one.why ?? UNKNOWN);
      if (!found.kind || choice.runs(found) || mends(found.task)) continue;
      const step = { ...found, text: [...(one.settings ?? []), found.text].join(' ') };
      const doubt = whyLast(step, one);
      const reason =
        (doubt ? undefined : one.why) ??
        (step.kind === 'test' ? whyNotTested(step, one) : undefined) ??
        whyExtra(context, step, one.isAlternative);
      if (reason) choice.passOver(step, reason);
      else if (doubt) last.push([step, doubt]);
      else await choice.consider(step);
      // Linters need none of what holds back the tests beside them.
      if (reason && !one.why && one.testsWhy && step.kind === 'test' && step.runs !== 'whole')
        for (const part of step.parts) if (isStatic(part.kind)) await choice.consider(part);
    }
  }
  const finish = async () => {
    const tested = choice.steps.filter(({ kind }) => kind === 'test').map(({ folder }) => folder);
    for (const [step, doubt] of last) {
      const isDone = step.kind === 'test' ? tested.includes(step.folder) : choice.usesToolsOf(step);
      const reason = isDone ? doubt : whyExtra(context, step);
      if (reason) choice.passOver(step, reason);
      else await choice.consider(step);
    }
  };
  return { hasCi: all.length > 0, finish };
}
