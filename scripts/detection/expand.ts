// Follows a command through scripts and tasks, down to the programs that it starts.
import { posix } from 'node:path';
import { join as shellLine } from 'shlex';
import type { CheckKind } from '../../schemas/names.ts';
import { simpleCommands } from '../workspace/shell.ts';
import type { Ecosystem } from './ecosystems/ecosystem.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { projectAt } from './ecosystems/project.ts';
import { ARGS, type Call, matching, type Runner, type Tasks } from './ecosystems/runner.ts';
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

/** A runner such as Make, whose ecosystem has no programs, may run the tools of any language. */
export const ALL_RUNNERS: { runner: Runner; ecosystem?: Ecosystem }[] = [
  ...ECOSYSTEMS.flatMap((ecosystem) =>
    (ecosystem.runners ?? []).map((runner) => ({ runner, ecosystem: ecosystem.programs && ecosystem })),
  ),
  ...RUNNERS.map((runner) => ({ runner })),
];

export const allOf = (step: Step): Step[] => [step, ...step.parts.flatMap(allOf)];
export const toolsIn = (step: Step) => allOf(step).filter(({ tool }) => tool);
export const harmIn = (step: Step) => allOf(step).find(({ harm }) => harm)?.harm;
/** A task's name is used in commands unquoted. */
export const isPlainName = (name: string) => /^\w[\w:./-]*$/.test(name);

const MOST_STEPS = 5000;
const UNREAD = 'is too involved to judge';

/** Where a `cd` leads. An unknown target leads back to the start, and an absolute one out of the project. */
function folderAfter(target: string, current: string, start: string): string {
  if (/^-$|\$/.test(target)) return start;
  return target.startsWith('/') ? '..' : posix.join(current, target, '.');
}

/** A task's commands, or else those of the longest pattern such as `test-%` that takes it in. */
function bodyOf(tasks: Tasks, name: string): string | undefined {
  const starts = [...name.matchAll(/[-_./]/g)].map(({ index }) => `${name.slice(0, index + 1)}%`).reverse();
  return [name, ...starts].map((one) => tasks.get(one)).find((body) => body !== undefined);
}

/** A task's kind and harm go by its name, unless the tools that it starts show otherwise. */
function judgeTask(step: Step, task: string, parts: Step[]): Step {
  const inner = parts.flatMap(allOf);
  const kinds = inner.flatMap(({ tool }) => tool?.kind ?? []);
  const byName = / --(?:version|help)\b/.test(step.line) ? undefined : kindOfName(task);
  const byTools = kinds.includes('test') ? 'test' : kinds[0];
  const isKnown = inner.every(({ tool, parts }) => tool ?? parts.length > 0);
  const isMisnamed = byName && !kinds.includes(byName) && (byName === 'lint' || (byName === 'test' && isKnown));
  const kind = byTools === 'test' || isMisnamed ? (byTools ?? byName) : (byName ?? byTools);
  const mayRewrite = kind && !byTools && soundsLikeWriter(task);
  return { ...step, task, parts, kind, harm: harmOfName(task) ?? (mayRewrite ? REWRITES : undefined) };
}

/** Any hook but a type checker's may rewrite files. That one runs in pre-commit's environment, not the project's. */
function asPreCommit(step: Step, hook = ''): Step {
  const tool = /^(?:mypy|pyright)$/.test(hook) && toolOf(hook);
  if (!tool) return { ...step, kind: 'lint', harm: REWRITES };
  const { kind, ecosystem } = tool;
  return { ...step, kind, ecosystem, tool: { ...tool, ecosystem: { ...ecosystem, local: undefined } } };
}

/** Reads each folder's tasks once. In its methods, `path` holds the tasks being expanded, so that a circle ends. */
export class Expander {
  private readonly root: string;
  private readonly tasks = new Map<string, Promise<Tasks>>();
  private readonly projects = new Map<string, string[]>();
  private count = 0;

  constructor(root: string) {
    this.root = root;
  }

  tasksIn(folder: string, runner: Runner): Promise<Tasks> {
    const key = `${ALL_RUNNERS.findIndex((one) => one.runner === runner)} ${folder}`;
    const read = async () => runner.tasks(projectAt(this.root, folder));
    const tasks = this.tasks.get(key) ?? read().catch((): Tasks => new Map());
    this.tasks.set(key, tasks);
    return tasks;
  }

  projectsIn(folder: string): string[] {
    const found = this.projects.get(folder) ?? projectsBelow(this.root, folder);
    this.projects.set(folder, found);
    return found;
  }

  async expand(start: string, script: string, path: string[] = [], ecosystem?: Ecosystem): Promise<Step[]> {
    if (path.length === 0) this.count = 0;
    const steps: Step[] = [];
    let folder = start;
    for (const { text, words } of simpleCommands(script)) {
      const [program, target = '-'] = words;
      if (program === 'cd' || program === 'pushd' || program === 'popd') folder = folderAfter(target, folder, start);
      else if (program) {
        const bare = bareWords(words);
        const line = bare.join(' ').slice(0, 2000);
        const step: Step = { folder, text: text.replace(/\\\n\s*/g, ''), words, line, parts: [], ecosystem };
        if (++this.count > MOST_STEPS) return [...steps, { ...step, harm: UNREAD }];
        steps.push((await this.asTask(step, bare, path)) ?? (await this.asProgram(step, bare, path)));
      }
    }
    return steps;
  }

  private async withBody(step: Step, task: string, body: string, path: string[]): Promise<Step> {
    const key = `${step.folder} ${task} ${body}`;
    const parts = path.includes(key) ? [] : await this.expand(step.folder, body, [...path, key], step.ecosystem);
    return judgeTask(step, task, parts);
  }

  private async tasksCalled(step: Step, runner: Runner, call: Call, path: string[]): Promise<Step[]> {
    const home = posix.join(step.folder, call.folder ?? '.');
    const called: Step[] = [];
    for (const folder of call.inMembers ? this.projectsIn(home) : [home]) {
      const tasks = await this.tasksIn(folder, runner);
      const names = call.names.flatMap((name) => matching(name, [...tasks.keys()]));
      for (const name of names.filter((one) => !one || isPlainName(one))) {
        const body = bodyOf(tasks, name)?.replaceAll(ARGS, () => shellLine(call.args ?? []));
        if (body === undefined) continue;
        const text = runner.command?.(name, projectAt(this.root, folder));
        const own: Step = { ...step, folder, text: text ?? step.text, runs: text ? undefined : 'parts' };
        called.push(await this.withBody(own, name, body, path));
      }
    }
    return called;
  }

  private async asTask(step: Step, bare: string[], path: string[]): Promise<Step | undefined> {
    for (const { runner, ecosystem } of ALL_RUNNERS) {
      const call = runner.called(bare, step.words);
      if (!call) continue;
      const parts = await this.tasksCalled({ ...step, ecosystem }, runner, call, path);
      const [only] = parts;
      if (!call.inMembers && only && parts.length === 1) {
        const hasArguments = call.args?.length || /=/.test(step.text);
        return hasArguments ? { ...only, folder: step.folder, text: step.text } : only;
      }
      if (!call.inMembers && !only) continue;
      const kinds = [...parts.map(({ kind }) => kind), ...call.names.map(kindOfName)];
      const kind = kinds.includes('test') ? 'test' : kinds.find(Boolean);
      const harm = call.names.map(harmOfName).find(Boolean);
      const runs = call.inMembers ? 'whole' : 'parts';
      return { ...step, ecosystem, task: call.names.join(' '), parts, kind, harm, runs };
    }
    return undefined;
  }

  private async asProgram(step: Step, [program = '', ...rest]: string[], path: string[]): Promise<Step> {
    const inline = inlineScript(step.words);
    if (inline !== undefined) return this.withBody(step, '', inline, path);
    if (/^(?:concurrently|conc)$/.test(program)) {
      const commands = step.words.slice(1).filter((word) => /[ :]/.test(word));
      const body = commands.map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, '$1 run ')).join('\n');
      // Outside a package's script the program is not on PATH, unless CI has installed it for itself.
      const runs = path.length === 0 && step.words[0]?.startsWith('conc') ? 'parts' : undefined;
      return this.withBody({ ...step, runs }, '', body, path);
    }
    if (/^(?:pre-commit|prek)$/.test(program)) return asPreCommit(step, rest[1]);
    // Most package managers start an installed tool by its name.
    const line = step.line.replace(/^(?:pnpm|yarn|bun(?! test| build))(?: run)? /, '');
    const tool = toolOf(line);
    const project = projectAt(this.root, step.folder);
    const fixes = tool?.ecosystem.fixesBySetting?.(line, project);
    const harm = harmOf(step.line) ?? harmOf(line) ?? (fixes ? REWRITES : undefined);
    if (tool) return { ...step, line, tool, harm, kind: tool.kind, ecosystem: tool.ecosystem };
    const file = step.words.find((word) => /^[\w./-]+$/.test(word) && posix.basename(word) === program);
    const source = file && /\/|\.sh$/.test(file) ? readScript(project, file) : '';
    if (source) return { ...(await this.withBody(step, program, source, path)), runs: 'whole' };
    return { ...step, harm, kind: harm === BROWSER && !/install/.test(line) ? 'test' : undefined };
  }
}
