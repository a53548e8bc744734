// Which of CI's steps become checks. CI can afford every runtime and variant at once, and a check at each claim can't.
import { posix } from 'node:path';
import type { Choice } from './choice.ts';
import { type Project, projectAt } from './ecosystems/project.ts';
import { allOf, type Step } from './expand.ts';
import { ecosystemsOf, isAside, MOST_PROJECTS } from './folders.ts';
import { DATABASE, isStatic, kindOfName, LIVE, mends, OTHER_SYSTEM, picksTests, SET_UP } from './judge.ts';
import { ciSteps } from './pipelines.ts';
import { runsWithout, servicesIn } from './services.ts';
import { CHORE, UNKNOWN } from './trust.ts';
import type { CiStep } from './workflows.ts';

const MOST_VARIANTS = 2;
const VARIANT = 'is one more variant of a check that runs';
const PICKS_LIVE_TESTS =
  / (?:-tags|-m|--group|--testsuite)[ =](?:e2e|integration|live)\b|(?<!ignore|exclude)[ =][\w./]{0,40}\b(?:e2e|live)\/?(?: |$)/;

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

/** Why a step that CI runs is too much to run here, if it is. */
function whyExtra(choice: Choice, step: Step, isAlternative?: boolean): string | undefined {
  const project = projectAt(choice.root, step.folder);
  if (isAside(step.folder) && (project.has('package.json') || step.kind === 'build'))
    return 'needs a set-up of its own';
  if (picksTests(step.line) && servicesIn(step.line).length > 0) return DATABASE;
  if (step.tool?.kind === 'test' && PICKS_LIVE_TESTS.test(step.line)) return LIVE;
  const isTested = choice.chosen.some(({ kind }) => kind === 'test');
  const isForeign = step.tool && !ecosystemsOf(project).includes(step.tool.ecosystem);
  if (step.kind === 'test' && isTested && isForeign) return 'needs another runtime';
  if (testsMore(step, choice) && !choice.usesToolsOf(step, MOST_PROJECTS)) return undefined;
  const mostOfTool = isAlternative ? 1 : MOST_VARIANTS;
  const most = step.task === undefined ? mostOfTool : MOST_VARIANTS + 1;
  return choice.usesToolsOf(step, most) ? VARIANT : undefined;
}

/** What is worth running only for want of better: a few of the tests, or a linter from a job with another purpose. */
function whyLast(step: Step, { why }: CiStep): string | undefined {
  if (!why) return picksTests(step.line) ? VARIANT : undefined;
  return (why === SET_UP || why === OTHER_SYSTEM) && step.tool?.kind === 'lint' ? why : undefined;
}

function soundsLikeCheck(step: Step): boolean {
  const words = step.line.split(' ').slice(0, 3);
  const setsUp = /^(?:git|tar|source|\.) | (?:install|sync|add|--version|--notest|--no-run)\b/.test(step.line);
  if (setsUp || CHORE.test(step.line)) return false;
  const names = words.filter((word) => /^(?:--check$|[\w.][\w:./@-]*$)/.test(word)).map((word) => posix.basename(word));
  const kind = kindOfName(names.join(' '));
  return kind !== undefined && kind !== 'build' && allOf(step).every(({ harm, task }) => !harm && task === undefined);
}

function suits({ kind, tool, ecosystem }: Step, project: Project): boolean {
  if (!tool) return kind !== undefined;
  if (!ecosystemsOf(project).includes(tool.ecosystem)) return false;
  return kind !== 'test' || (ecosystem?.detect?.(project).some((check) => check.kind === 'test') ?? true);
}

/** A step whose folder CI works out runs in each project there that it suits. */
async function stepsIn({ root, expander }: Choice, { folder, script }: CiStep): Promise<Step[]> {
  if (!folder.includes('$')) return expander.expand(folder, script);
  const suited = async (home: string) =>
    (await expander.expand(home, script)).filter((step) => suits(step, projectAt(root, home)));
  const start = folder.slice(0, folder.indexOf('$'));
  const all = start ? [] : await suited('.');
  if (all.length > 0) return all;
  const homes = expander.projectsIn('.').filter((one) => one.startsWith(start));
  for (const home of homes.slice(0, MOST_PROJECTS)) all.push(...(await suited(home)));
  return all;
}

/** A step that is taken only if no other source gives its like, and why. */
type LastResort = [step: Step, doubt: string];

/** Takes CI's checks, apart from the last resorts. */
export async function fromCi(choice: Choice): Promise<{ hasCi: boolean; lastResorts: LastResort[] }> {
  const { root } = choice;
  const all = await ciSteps(projectAt(root)).catch(() => []);
  const lastResorts: LastResort[] = [];
  const asked = new Map<string, boolean>();
  function whyNotTested({ folder, text, task = '' }: Step, { testsWhy, services = [] }: CiStep): string | undefined {
    if (testsWhy !== DATABASE) return testsWhy;
    const key = `${folder} ${services}`;
    if (!asked.has(key)) asked.set(key, runsWithout(projectAt(root, folder), services));
    if (!asked.get(key)) return DATABASE;
    // Any other form gives way to the project's plain test command.
    return /\btest$/.test(task) && servicesIn(text).length === 0 ? undefined : 'is set up for a service';
  }
  for (const one of all) {
    for (const found of await stepsIn(choice, one)) {
      if (!found.kind && soundsLikeCheck(found)) choice.passOver(found, one.why ?? UNKNOWN);
      if (!found.kind || choice.runs(found) || mends(found.task)) continue;
      const step = { ...found, text: [...(one.settings ?? []), found.text].join(' ') };
      const doubt = whyLast(step, one);
      const reason =
        (doubt ? undefined : one.why) ??
        (step.kind === 'test' ? whyNotTested(step, one) : undefined) ??
        whyExtra(choice, step, one.isAlternative);
      if (reason) choice.passOver(step, reason);
      else if (doubt) lastResorts.push([step, doubt]);
      else await choice.consider(step);
      // Linters need none of what holds back the tests beside them.
      const onlyTestsHeld = reason && !one.why && one.testsWhy && step.kind === 'test';
      if (!onlyTestsHeld || step.runs === 'whole') continue;
      for (const part of step.parts) if (isStatic(part.kind)) await choice.consider(part);
    }
  }
  return { hasCi: all.length > 0, lastResorts };
}

export async function fromLastResorts(choice: Choice, lastResorts: LastResort[]): Promise<void> {
  const tested = choice.steps.filter(({ kind }) => kind === 'test').map(({ folder }) => folder);
  for (const [step, doubt] of lastResorts) {
    const isDone = step.kind === 'test' ? tested.includes(step.folder) : choice.usesToolsOf(step);
    const reason = isDone ? doubt : whyExtra(choice, step);
    if (reason) choice.passOver(step, reason);
    else await choice.consider(step);
  }
}
