// The order of trust: pull-request CI, pre-commit, the project's own tasks, and then each ecosystem's habits.
import { join, posix } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import type { CheckKind } from '../../schemas/names.ts';
import { CHECK_KINDS } from '../../schemas/names.ts';
import { Choice, toolsIn } from './choice.ts';
import { type Context, fromCi } from './ci.ts';
import type { Ecosystem } from './ecosystems/ecosystem.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { projectAt } from './ecosystems/project.ts';
import { ALL_RUNNERS, allOf, expander, harmIn, isPlainName, type Step } from './expand.ts';
import { ecosystemsOf, MOST_PROJECTS } from './folders.ts';
import { burdenOfName, isStatic, kindOfName, picksTests, REWRITES, toolOf } from './judge.ts';
import { preCommitCommands } from './runners.ts';

export interface Detected {
  checks: Check[];
  notVerified: { command: string; why: string }[];
}

/** Of each list, the first that the project has. */
const USUAL_TASKS: [CheckKind, string[]][] = [
  ['build', ['build']],
  ['typecheck', ['typecheck', 'type-check', 'check-types', 'check:types', 'types:check', 'test:types', 'tsc']],
  ['lint', ['lint:check', 'lint']],
  [
    'lint',
    ['format:check', 'format-check', 'check:format', 'check-format', 'fmt:check', 'fmt-check', 'prettier:check'],
  ],
  ['test', ['test', 'tests', 'test:unit']],
  ['lint', ['check']],
];
const MOST_TASKS = 20;

/** The tests that were passed over for what they need. A usual command would run the same tests. */
const heldTests = (choice: Choice) =>
  choice.passedOver
    .filter(({ why, step }) => /database|secrets|Docker/.test(why) && !picksTests(step.line))
    .flatMap(({ step }) => allOf(step));

/** Tasks of other names that only run linters and type checkers, such as `prettier` or tox's `typing`. */
async function fromOtherTasks({ root, choice, steps }: Context, folder: string, hasCi: boolean): Promise<void> {
  // CI often picks tox's and nox's environments in ways that can't be followed.
  for (const { runner } of ALL_RUNNERS.filter(({ runner }) => runner.direct ?? !hasCi)) {
    const names = [...(await steps.tasksIn(folder, runner)).keys()].filter(
      (name) => isPlainName(name) && isStatic(toolOf(name)?.kind ?? kindOfName(name)) && !burdenOfName(name),
    );
    for (const name of names.sort((a, b) => a.length - b.length).slice(0, MOST_TASKS)) {
      const [found] = await steps.expand(
        folder,
        (runner.direct ?? runner.command)?.(name, projectAt(join(root, folder))) ?? '',
      );
      for (const step of found && runner.direct ? found.parts : found ? [found] : []) {
        const tools = toolsIn(step);
        const isNew = tools.length > 0 && tools.every(({ kind }) => isStatic(kind)) && !choice.usesToolsOf(step);
        if (isNew && !harmIn(step)) await choice.consider(step);
      }
    }
  }
}

async function fromHabits(context: Context, folder: string, byCi: Step[]): Promise<void> {
  const { root, choice, steps } = context;
  const project = projectAt(join(root, folder));
  const here = (step: Step) => step.folder === folder;
  const covered = (kind: CheckKind, ecosystem?: Ecosystem) =>
    [...choice.steps, ...(kind === 'test' ? heldTests(choice) : [])].some(
      (step) => here(step) && step.kind === kind && (!ecosystem || step.ecosystem === ecosystem),
    );
  // A build that CI doesn't run is often one that only works at a release.
  const wanted = (kind: CheckKind) => kind !== 'build' || !byCi.some(here);

  // A linter that CI leaves out is often one that the project doesn't pass.
  const isLintedByCi = (ecosystem?: Ecosystem) =>
    byCi.some((step) => here(step) && step.tool?.kind === 'lint' && step.ecosystem === ecosystem) &&
    choice.passedOver.every(({ step }) => step.kind && step.kind !== 'lint');

  const lastResorts: Step[] = [];
  for (const { runner, ecosystem } of ALL_RUNNERS) {
    // A damaged manifest is the user's to mend, and its error must reach them.
    const tasks = ecosystem && runner.command ? await runner.tasks(project) : await steps.tasksIn(folder, runner);
    for (const [kind, names] of USUAL_TASKS) {
      const name = names.find((one) => tasks.has(one));
      if (!name || !runner.command || !wanted(kind)) continue;
      const [found] = await steps.expand(folder, runner.command(name, project));
      if (!found) continue;
      const tools = allOf(found).flatMap(({ tool }) => tool ?? []);
      if (kind === 'lint' && isLintedByCi(tools[0]?.ecosystem ?? ecosystem)) continue;
      if (name === 'check' && tools.length === 0) {
        // In the GNU tradition it runs the tests, but elsewhere it may only look at the machine.
        if (!ecosystem && !tasks.has('test')) lastResorts.push({ ...found, kind: 'test', task: name });
      } else if (!ecosystem && tools.length === 0) lastResorts.push({ ...found, kind });
      else if (
        !choice.usesToolsOf(found) &&
        !(/^(?:test|build)$/.test(kind) && covered(kind, ecosystem ?? tools[0]?.ecosystem))
      ) {
        await choice.consider(name === 'check' ? found : { ...found, kind: found.kind === 'test' ? 'test' : kind });
      }
    }
  }

  await fromOtherTasks(context, folder, byCi.length > 0);
  const present = ecosystemsOf(project);
  const hasTests = ['tests', 'test'].flatMap(project.list);
  for (const ecosystem of ECOSYSTEMS.filter(
    (one) => present.includes(one) || hasTests.some((name) => name.endsWith('.py') && one.manifest.test(name)),
  )) {
    for (const { kind, command } of (ecosystem.detect?.(project) ?? []).filter(
      ({ kind }) => wanted(kind) && !covered(kind, ecosystem),
    )) {
      const [step] = await steps.expand(folder, command);
      if (step && (step.tool || harmIn(step))) await choice.consider({ ...step, kind });
      else if (step) choice.add(kind, command, { ...step, kind, ecosystem, task: command });
    }
  }
  const testedBelow = (step: Step) => step.task === 'check' && steps.projectsIn(folder).length > 0;
  for (const step of lastResorts)
    if (step.kind && !covered(step.kind) && !testedBelow(step)) await choice.consider(step);
}

export async function detectFrom(root: string, start: string): Promise<Detected> {
  const steps = await expander(root);
  const choice = new Choice(root, steps);
  const context = { root, choice, steps };
  const { hasCi, finish } = await fromCi(context);
  const [byCi, skippedFromCi] = [choice.steps, [...choice.passedOver]];
  for (const command of await preCommitCommands(projectAt(root)).catch(() => [])) {
    for (const step of await steps.expand('.', command))
      if ((step.tool || (toolsIn(step).length > 0 && !harmIn(step))) && !choice.usesToolsOf(step))
        await choice.consider(step);
  }
  await fromHabits(context, '.', byCi);

  const isProject = (folder: string) =>
    ecosystemsOf(projectAt(join(root, folder))).some(({ programs, detect }) => programs ?? detect);
  const tested = choice.steps.flatMap(({ kind, folder, ecosystem }) =>
    kind === 'test' && folder === '.' ? [ecosystem] : [],
  );
  // With no CI to say otherwise, the root's tests cover only the projects in its own languages.
  const isCovered = (folder: string) =>
    tested.length > 0 &&
    (tested.includes(undefined) || ecosystemsOf(projectAt(join(root, folder))).some((one) => tested.includes(one)));
  const below = tested.length > 0 && hasCi ? [] : steps.projectsIn('.');
  const folders = below
    .filter((folder) => !isCovered(folder) && !isMember(root, folder, choice))
    .slice(0, MOST_PROJECTS);
  let own = start;
  while (own !== '.' && !isPackage(root, own)) own = posix.dirname(own);
  if (own !== '.' && isProject(own) && !isMember(root, own, choice)) folders.push(own);
  for (const folder of new Set(folders)) await fromHabits(context, folder, byCi);

  await finish();
  choice.dropCoverageRepeats();
  const missed = choice.passedOver.filter(
    (one) =>
      !choice.runs(one.step) && (skippedFromCi.includes(one) || one.why !== REWRITES || !choice.usesToolsOf(one.step)),
  );
  return {
    checks: CHECK_KINDS.flatMap((kind) =>
      choice.chosen.filter((one) => one.kind === kind).map(({ command }) => ({ kind, command })),
    ),
    notVerified: [...new Map(missed.map(({ command, why }) => [command, { command, why }])).values()],
  };
}

/** A folder of tests is no package, though its files tell of a language. */
const isPackage = (root: string, folder: string) =>
  projectAt(join(root, folder))
    .list('.')
    .some((name) => !/test.*\.py$/.test(name) && ECOSYSTEMS.some(({ manifest }) => manifest.test(name)));

/** Cargo, Maven, Gradle, .NET and CMake test their members from the root. */
const isMember = (root: string, folder: string, choice: Choice) =>
  ecosystemsOf(projectAt(join(root, folder))).every((ecosystem) =>
    [...choice.steps, ...heldTests(choice)].some(
      (step) =>
        step.folder === '.' &&
        step.kind === 'test' &&
        step.ecosystem === ecosystem &&
        /^(?:cargo .*--(?:workspace|all)(?: |$)|mvn|gradle|dotnet|cmake)/.test(step.line),
    ),
  );
