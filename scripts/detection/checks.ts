// The order of trust: pull-request CI, pre-commit, the project's own tasks, and then each ecosystem's habits.
import { posix } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import { CHECK_KINDS } from '../../schemas/names.ts';
import { Choice } from './choice.ts';
import { fromCi, fromLastResorts } from './ci.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { type Project, projectAt } from './ecosystems/project.ts';
import { harmIn, toolsIn } from './expand.ts';
import { ecosystemsOf, MOST_PROJECTS } from './folders.ts';
import { fromHabits } from './habits.ts';
import { REWRITES } from './judge.ts';
import { preCommitCommands } from './runners.ts';

export interface Detected {
  checks: Check[];
  notVerified: { command: string; why: string }[];
}

const TESTS_MEMBERS = /^(?:cargo .*--(?:workspace|all)(?: |$)|mvn|gradle|dotnet|cmake)/;

/** A folder of tests is no package, though its files tell of a language. */
const isPackage = ({ list }: Project) =>
  list('.').some((name) => !/test.*\.py$/.test(name) && ECOSYSTEMS.some(({ manifest }) => manifest.test(name)));

/** Cargo, Maven, Gradle, .NET and CMake test their members from the root. */
function isMember(choice: Choice, folder: string): boolean {
  const tests = [...choice.steps, ...choice.heldTests].filter((step) => step.folder === '.' && step.kind === 'test');
  const tested = tests.filter(({ line }) => TESTS_MEMBERS.test(line)).map(({ ecosystem }) => ecosystem);
  return ecosystemsOf(projectAt(choice.root, folder)).every((ecosystem) => tested.includes(ecosystem));
}

async function fromPreCommit(choice: Choice): Promise<void> {
  for (const command of await preCommitCommands(projectAt(choice.root)).catch(() => [])) {
    for (const step of await choice.expander.expand('.', command)) {
      const isCheck = step.tool || (toolsIn(step).length > 0 && !harmIn(step));
      if (isCheck && !choice.usesToolsOf(step)) await choice.consider(step);
    }
  }
}

/** The projects below the root that its tests leave out, and the package that holds `start`. */
function otherProjects(choice: Choice, start: string, hasCi: boolean): string[] {
  const ecosystemsIn = (folder: string) => ecosystemsOf(projectAt(choice.root, folder));
  const tested = choice.steps.filter(({ kind, folder }) => kind === 'test' && folder === '.');
  // With no CI to say otherwise, the root's tests cover only the projects in its own languages.
  const isCovered = (folder: string) =>
    tested.some(({ ecosystem }) => !ecosystem || ecosystemsIn(folder).includes(ecosystem));
  const below = tested.length > 0 && hasCi ? [] : choice.expander.projectsIn('.');
  const folders = below.filter((folder) => !isCovered(folder) && !isMember(choice, folder)).slice(0, MOST_PROJECTS);
  let own = start;
  while (own !== '.' && !isPackage(projectAt(choice.root, own))) own = posix.dirname(own);
  const hasChecks = own !== '.' && ecosystemsIn(own).some(({ programs, detect }) => programs ?? detect);
  return hasChecks && !isMember(choice, own) ? [...new Set([...folders, own])] : folders;
}

export async function detectFrom(root: string, start: string): Promise<Detected> {
  const choice = new Choice(root);
  const { hasCi, lastResorts } = await fromCi(choice);
  const [byCi, skippedFromCi] = [choice.steps, [...choice.passedOver]];
  await fromPreCommit(choice);
  await fromHabits(choice, '.', byCi);
  for (const folder of otherProjects(choice, start, hasCi)) await fromHabits(choice, folder, byCi);
  await fromLastResorts(choice, lastResorts);
  choice.dropCoverageRepeats();
  // A task that rewrites files is not missed if its tools run read-only, unless CI runs it.
  const missed = choice.passedOver
    .filter(({ step }) => !choice.runs(step))
    .filter((one) => skippedFromCi.includes(one) || one.why !== REWRITES || !choice.usesToolsOf(one.step));
  const inOrder = CHECK_KINDS.flatMap((kind) => choice.chosen.filter((one) => one.kind === kind));
  return {
    checks: inOrder.map(({ kind, command }) => ({ kind, command })),
    notVerified: [...new Map(missed.map(({ command, why }) => [command, { command, why }])).values()],
  };
}
