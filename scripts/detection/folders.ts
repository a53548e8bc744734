import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { quote } from 'shlex';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { type Project, projectAt } from './ecosystems/project.ts';

const NOT_A_PROJECT =
  /^[._]|^(?:node_modules|vendor|third.?party|external|deps|target|build|dist|out|venv|tests?|testdata|e2e|(?:example|sample|fixture|template|doc|demo|playground|benchmark)s?|bench(?:es)?|fuzz)$/i;
export const MOST_PROJECTS = 12;
const MOST_FOLDERS = 300;
const MOST_NAMES = 20_000;
const ANY_MANIFEST = new RegExp(ECOSYSTEMS.map(({ manifest }) => manifest.source).join('|'));

function ecosystemsNamed(all: string[]) {
  const names = all.filter((name) => ANY_MANIFEST.test(name));
  return ECOSYSTEMS.filter(({ manifest }) => names.some((name) => manifest.test(name)));
}

export const ecosystemsOf = (project: Project) => ecosystemsNamed(project.list('.'));

/** Such as an example or a fixture, which has dependencies of its own. */
export const isAside = (folder: string) => folder !== '.' && folder.split('/').some((name) => NOT_A_PROJECT.test(name));

function foldersIn(root: string, folder: string): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !NOT_A_PROJECT.test(entry.name))
      .map(({ name }) => posix.join(folder, name));
  } catch {
    return [];
  }
}

/** The projects up to two levels below a folder. It reads a limited number of folders and names. */
export function projectsBelow(root: string, folder = '.'): string[] {
  let read = 0;
  const isProject = (one: string) => {
    const names = projectAt(root, one).list('.');
    read += names.length;
    return ecosystemsNamed(names).some(({ detect, local }) => detect ?? local);
  };
  const near = foldersIn(root, folder).slice(0, MOST_FOLDERS);
  const found = near.filter(isProject);
  const far = near.filter((one) => !found.includes(one)).flatMap((one) => foldersIn(root, one));
  return [...found, ...far.slice(0, MOST_FOLDERS).filter((one) => read < MOST_NAMES && isProject(one))];
}

export const inFolder = (folder: string, command: string) =>
  folder === '.' ? command : `cd ${quote(folder.startsWith('-') ? `./${folder}` : folder)} && ${command}`;

/** The text of a file, if it is a shell script that is short enough to follow. */
export function readScript({ read }: Project, file: string): string {
  try {
    const text = read(file);
    return text.length < 50_000 && (file.endsWith('.sh') || /^#!.*\b(?:ba|z)?sh\b/.test(text)) ? text : '';
  } catch {
    return '';
  }
}
