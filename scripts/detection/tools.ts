import { projectAt } from './ecosystems/project.ts';
import { ALL_RUNNERS, allOf, Expander, isPlainName } from './expand.ts';
import { ecosystemsOf, inFolder, projectsBelow } from './folders.ts';
import { DATABASE, PUBLISHES } from './judge.ts';

const MOST_PROJECTS = 30;
const foldersOf = (root: string) => ['.', ...projectsBelow(root).slice(0, MOST_PROJECTS)];
const DISCARDS = /^git (?:checkout|switch|reset|restore|clean|stash)\b|^sudo /;

export async function projectTools(root: string): Promise<string[]> {
  const expander = new Expander(root);
  const [allowed, denied] = [new Set<string>(), new Set<string>()];
  for (const folder of foldersOf(root)) {
    const project = projectAt(root, folder);
    for (const tool of ecosystemsOf(project).flatMap(({ tools }) => tools?.(project) ?? [])) allowed.add(tool);
    for (const { runner } of ALL_RUNNERS) {
      for (const name of [...(await expander.tasksIn(folder, runner)).keys()].filter(isPlainName)) {
        const command = runner.command?.(name, project);
        if (!command) continue;
        const steps = (await expander.expand(folder, command)).flatMap(allOf);
        const unsafe =
          /^(?:un)?install$/.test(name) ||
          steps.some(({ harm, line }) => harm === PUBLISHES || harm === DATABASE || DISCARDS.test(line));
        // A script can be started with or without `run`.
        const forms = [
          command,
          command.replace(/^(pnpm|yarn|composer) run /, '$1 '),
          command.replace(/^(npm|pnpm|yarn) test$/, '$1 run test'),
        ];
        for (const form of forms) (unsafe ? denied : allowed).add(form);
      }
    }
  }
  // A prefix holds in every folder, so a name that is unsafe in one is allowed in none.
  return [...allowed].filter((command) => !denied.has(command));
}

export const installers = (root: string) =>
  foldersOf(root).flatMap((folder) => {
    const project = projectAt(root, folder);
    const commands = ecosystemsOf(project).flatMap(({ install }) => install?.(project) ?? []);
    return commands.map((command) => inFolder(folder, command));
  });
