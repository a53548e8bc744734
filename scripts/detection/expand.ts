// Follows a command through scripts and tasks, down to the programs that it starts.

import { join, posix } from 'node:path';
import { join as shellLine } from 'shlex';
import type { CheckKind } from '../../schemas/names.ts';
import type { Ecosystem } from './ecosystems/ecosystem.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { projectAt } from './ecosystems/project.ts';
import { ARGS, matching, type Runner, type Tasks } from './ecosystems/runner.ts';
import { projectsBelow, readScript } from './folders.ts';
import { BROWSER, harmOf, harmOfName, kindOfName, REWRITES, soundsLikeWriter, type Tool, toolOf } from './judge.ts';
import { RUNNERS } from './runners.ts';
import { bareWords, inlineScript } from './unwrap.ts';

export interface Step {
  folder: string;
  text: string;
  words: string[];
  /** The program and its arguments, without wrappers. */
  line: string;
  kind?: CheckKind;
  tool?: Tool;
  ecosystem?: Ecosystem;
  harm?: string;
  /** The name of the task or script that it starts, whose commands are its parts. */
  task?: string;
  parts: Step[];
  /** `whole` can't be taken apart, and `parts` can't be run as it is. */
  runs?: 'whole' | 'parts';
}

export const ALL_RUNNERS: { runner: Runner; ecosystem?: Ecosystem }[] = [
  ...ECOSYSTEMS.flatMap((ecosystem) =>
    (ecosystem.runners ?? []).map((runner) => ({ runner, ecosystem: ecosystem.programs && ecosystem })),
  ),
  ...RUNNERS.map((runner) => ({ runner })),
];

export const allOf = (step: Step): Step[] => [step, ...step.parts.flatMap(allOf)];
export const harmIn = (step: Step) => allOf(step).find(({ harm }) => harm)?.harm;
/** A task's name is used in commands unquoted. */
export const isPlainName = (name: string) => /^\w[\w:./-]*$/.test(name);

const MOST_STEPS = 5000;
const UNREAD = 'is too involved to judge';

export async function expander(root: string) {
  const { simpleCommands } = await import('../workspace/shell.ts');
  const known = new Map<string, Promise<Tasks>>();
  const members = new Map<string, string[]>();
  let count = 0;

  function tasksIn(folder: string, runner: Runner): Promise<Tasks> {
    const key = `${ALL_RUNNERS.findIndex((one) => one.runner === runner)} ${folder}`;
    const tasks =
      known.get(key) ?? (async () => runner.tasks(projectAt(join(root, folder))))().catch((): Tasks => new Map());
    known.set(key, tasks);
    return tasks;
  }

  function projectsIn(folder: string): string[] {
    const found = members.get(folder) ?? projectsBelow(root, folder);
    members.set(folder, found);
    return found;
  }

  /** `path` holds the tasks that are being expanded, so that a circle ends. */
  async function expand(
    start: string,
    script: string,
    path: string[] = [],
    outer: Partial<Step> = {},
  ): Promise<Step[]> {
    if (path.length === 0) count = 0;
    const steps: Step[] = [];
    let folder = start;
    for (const { text, words } of simpleCommands(script)) {
      const [program, target = '-'] = words;
      if (program === 'cd' || program === 'pushd' || program === 'popd') {
        folder = /^-$|\$/.test(target) ? start : target.startsWith('/') ? '..' : posix.join(folder, target, '.');
      } else if (program) {
        const bare = bareWords(words);
        const line = bare.join(' ').slice(0, 2000);
        const step: Step = {
          folder,
          text: text.replace(/\\\n\s*/g, ''),
          words,
          line,
          parts: [],
          ecosystem: outer.ecosystem,
        };
        if (++count > MOST_STEPS) return [...steps, { ...step, harm: UNREAD }];
        steps.push((await asTask(step, bare, path)) ?? (await asProgram(step, bare, path)));
      }
    }
    return steps;
  }

  async function named(step: Step, task: string, folder: string, body: string, path: string[]): Promise<Step> {
    const key = `${folder} ${task} ${body}`;
    const parts = path.includes(key) ? [] : await expand(folder, body, [...path, key], step);
    const kinds = parts.flatMap(allOf).flatMap(({ tool }) => tool?.kind ?? []);
    const byName = / --(?:version|help)\b/.test(step.line) ? undefined : kindOfName(task);
    const isKnown = parts.flatMap(allOf).every(({ tool, parts }) => tool ?? parts.length > 0);
    const isMisnamed = byName && !kinds.includes(byName) && (byName === 'lint' || (byName === 'test' && isKnown));
    const kind = kinds.includes('test') ? 'test' : isMisnamed ? (kinds[0] ?? byName) : (byName ?? kinds[0]);
    const harm = harmOfName(task) ?? (kinds.length === 0 && soundsLikeWriter(task) && kind ? REWRITES : undefined);
    return { ...step, task, parts, kind, harm };
  }

  async function asTask(step: Step, bare: string[], path: string[]): Promise<Step | undefined> {
    for (const { runner, ecosystem } of ALL_RUNNERS) {
      const call = runner.called(bare, step.words);
      if (!call) continue;
      const home = posix.join(step.folder, call.folder ?? '.');
      const parts: Step[] = [];
      for (const folder of call.inMembers ? projectsIn(home) : [home]) {
        const tasks = await tasksIn(folder, runner);
        const names = call.names.flatMap((name) => matching(name, [...tasks.keys()]));
        for (const name of names.filter((one) => !one || isPlainName(one))) {
          const body = bodyOf(tasks, name)?.replaceAll(ARGS, () => shellLine(call.args ?? []));
          if (body === undefined) continue;
          const text = runner.command?.(name, projectAt(join(root, folder)));
          const own: Step = { ...step, folder, ecosystem, text: text ?? step.text, runs: text ? undefined : 'parts' };
          parts.push(await named(own, name, folder, body, path));
        }
      }
      const [only] = parts;
      if (!call.inMembers && only && parts.length === 1) {
        const hasMore = call.args?.length || /=/.test(step.text);
        return hasMore ? { ...only, folder: step.folder, text: step.text } : only;
      }
      if (!call.inMembers && !only) continue;
      const kinds = [...parts.map(({ kind }) => kind), ...call.names.map(kindOfName)];
      const kind = kinds.includes('test') ? 'test' : kinds.find(Boolean);
      const harm = call.names.map(harmOfName).find(Boolean);
      return {
        ...step,
        ecosystem,
        task: call.names.join(' '),
        parts,
        kind,
        harm,
        runs: call.inMembers ? 'whole' : 'parts',
      };
    }
    return undefined;
  }

  async function asProgram(step: Step, bare: string[], path: string[]): Promise<Step> {
    const [program = '', ...rest] = bare;
    const inline = inlineScript(step.words);
    if (inline !== undefined) return named(step, '', step.folder, inline, path);
    if (/^(?:concurrently|conc)$/.test(program)) {
      const lines = step.words
        .slice(1)
        .filter((word) => /[ :]/.test(word))
        .map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, '$1 run '));
      // Outside a package's script the program is not on PATH, unless CI has installed it for itself.
      const runs = path.length === 0 && step.words[0]?.startsWith('conc') ? 'parts' : undefined;
      return named({ ...step, runs }, '', step.folder, lines.join('\n'), path);
    }
    if (/^(?:pre-commit|prek)$/.test(program)) {
      const typed = /^(?:mypy|pyright)$/.test(rest[1] ?? '') && toolOf(rest[1] ?? '');
      return typed
        ? {
            ...step,
            kind: typed.kind,
            ecosystem: typed.ecosystem,
            tool: { ...typed, ecosystem: { ...typed.ecosystem, local: undefined } },
          }
        : { ...step, kind: 'lint', harm: REWRITES };
    }
    // Most package managers start an installed tool by its name.
    const line = step.line.replace(/^(?:pnpm|yarn|bun(?! test| build))(?: run)? /, '');
    const tool = toolOf(line);
    const fixes = tool?.ecosystem.fixesBySetting?.(line, projectAt(join(root, step.folder)));
    const harm = harmOf(step.line) ?? harmOf(line) ?? (fixes ? REWRITES : undefined);
    if (tool) return { ...step, line, tool, harm, kind: tool.kind, ecosystem: tool.ecosystem };
    const file = step.words.find((word) => /^[\w./-]+$/.test(word) && posix.basename(word) === program);
    const source = file && /\/|\.sh$/.test(file) ? readScript(join(root, step.folder), file) : '';
    if (source) return { ...(await named(step, program, step.folder, source, path)), runs: 'whole' };
    return { ...step, harm, kind: harm === BROWSER && !/install/.test(line) ? 'test' : undefined };
  }

  return { expand, tasksIn, projectsIn };
}

function bodyOf(tasks: Tasks, name: string): string | undefined {
  const starts = [...name.matchAll(/[-_./]/g)].map(({ index }) => `${name.slice(0, index + 1)}%`).reverse();
  return [name, ...starts].map((one) => tasks.get(one)).find((body) => body !== undefined);
}

export type Expander = Awaited<ReturnType<typeof expander>>;
