// The checks that a folder's own tasks and its ecosystems' habits give, where CI leaves them open.
import type { CheckKind } from '../../schemas/names.ts';
import type { Choice } from './choice.ts';
import type { Ecosystem } from './ecosystems/ecosystem.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { projectAt } from './ecosystems/project.ts';
import { ALL_RUNNERS, harmIn, isPlainName, type Step, toolsIn } from './expand.ts';
import { ecosystemsOf } from './folders.ts';
import { burdenOfName, isStatic, kindOfName, toolOf } from './judge.ts';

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

function isCovered(choice: Choice, folder: string, kind: CheckKind, ecosystem?: Ecosystem): boolean {
  const steps = kind === 'test' ? [...choice.steps, ...choice.heldTests] : choice.steps;
  const ofKind = steps.filter((step) => step.folder === folder && step.kind === kind);
  return ofKind.some((step) => !ecosystem || step.ecosystem === ecosystem);
}

/** A build that CI doesn't run is often one that only works at a release. */
const isWanted = (kind: CheckKind, byCi: Step[]) => kind !== 'build' || byCi.length === 0;

/** A linter that CI leaves out is often one that the project doesn't pass. */
const isLintedByCi = (choice: Choice, byCi: Step[], ecosystem?: Ecosystem) =>
  byCi.some((step) => step.tool?.kind === 'lint' && step.ecosystem === ecosystem) &&
  choice.passedOver.every(({ step }) => step.kind && step.kind !== 'lint');

/** Takes the tasks with usual names, and returns as last resorts those whose commands show nothing. */
async function fromUsualTasks(choice: Choice, folder: string, byCi: Step[]): Promise<Step[]> {
  const project = projectAt(choice.root, folder);
  const lastResorts: Step[] = [];
  for (const { runner, ecosystem } of ALL_RUNNERS) {
    if (!runner.command) continue;
    // A damaged manifest is the user's to mend, and its error must reach them.
    const tasks = await (ecosystem ? runner.tasks(project) : choice.expander.tasksIn(folder, runner));
    for (const [kind, names] of USUAL_TASKS) {
      const name = names.find((one) => tasks.has(one));
      if (!name || !isWanted(kind, byCi)) continue;
      const [found] = await choice.expander.expand(folder, runner.command(name, project));
      if (!found) continue;
      const tool = toolsIn(found)[0]?.tool;
      if (kind === 'lint' && isLintedByCi(choice, byCi, tool?.ecosystem ?? ecosystem)) continue;
      const isDone = !isStatic(kind) && isCovered(choice, folder, kind, ecosystem ?? tool?.ecosystem);
      if (name === 'check' && !tool) {
        // In the GNU tradition it runs the tests, but elsewhere it may only look at the machine.
        if (!ecosystem && !tasks.has('test')) lastResorts.push({ ...found, kind: 'test', task: name });
      } else if (!ecosystem && !tool) lastResorts.push({ ...found, kind });
      else if (!isDone && !choice.usesToolsOf(found))
        await choice.consider(name === 'check' || found.kind === 'test' ? found : { ...found, kind });
    }
  }
  return lastResorts;
}

/** Tasks of other names that only run linters and type checkers, such as `prettier` or tox's `typing`. */
async function fromOtherTasks(choice: Choice, folder: string, hasCi: boolean): Promise<void> {
  const project = projectAt(choice.root, folder);
  // CI often picks tox's and nox's environments in ways that can't be followed.
  for (const { runner } of ALL_RUNNERS.filter(({ runner }) => runner.direct ?? !hasCi)) {
    const names = [...(await choice.expander.tasksIn(folder, runner)).keys()].filter(
      (name) => isPlainName(name) && isStatic(toolOf(name)?.kind ?? kindOfName(name)) && !burdenOfName(name),
    );
    for (const name of names.sort((a, b) => a.length - b.length).slice(0, MOST_TASKS)) {
      const [found] = await choice.expander.expand(folder, (runner.direct ?? runner.command)?.(name, project) ?? '');
      if (!found) continue;
      for (const step of runner.direct ? found.parts : [found]) {
        const tools = toolsIn(step);
        const isNew = tools.length > 0 && tools.every(({ kind }) => isStatic(kind)) && !choice.usesToolsOf(step);
        if (isNew && !harmIn(step)) await choice.consider(step);
      }
    }
  }
}

async function fromEcosystems(choice: Choice, folder: string, byCi: Step[]): Promise<void> {
  const project = projectAt(choice.root, folder);
  const present = ecosystemsOf(project);
  // Python needs no manifest, so its tests alone may tell of it.
  const pythonFiles = ['tests', 'test'].flatMap(project.list).filter((name) => name.endsWith('.py'));
  const isUsed = (one: Ecosystem) => present.includes(one) || pythonFiles.some((name) => one.manifest.test(name));
  for (const ecosystem of ECOSYSTEMS.filter(isUsed)) {
    const usual = ecosystem.detect?.(project) ?? [];
    const open = usual.filter(({ kind }) => isWanted(kind, byCi) && !isCovered(choice, folder, kind, ecosystem));
    for (const { kind, command } of open) {
      const [step] = await choice.expander.expand(folder, command);
      if (step && (step.tool || harmIn(step))) await choice.consider({ ...step, kind });
      else if (step) choice.add(kind, command, { ...step, kind, ecosystem, task: command });
    }
  }
}

/** `allByCi` holds the steps that were taken from CI, in every folder. */
export async function fromHabits(choice: Choice, folder: string, allByCi: Step[]): Promise<void> {
  const byCi = allByCi.filter((step) => step.folder === folder);
  const lastResorts = await fromUsualTasks(choice, folder, byCi);
  await fromOtherTasks(choice, folder, allByCi.length > 0);
  await fromEcosystems(choice, folder, byCi);
  const testedBelow = (step: Step) => step.task === 'check' && choice.expander.projectsIn(folder).length > 0;
  for (const step of lastResorts)
    if (step.kind && !isCovered(choice, folder, step.kind) && !testedBelow(step)) await choice.consider(step);
}
