// The checks that have been chosen so far, and what was passed over.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import type { CheckKind } from '../../schemas/names.ts';
import { projectAt } from './ecosystems/project.ts';
import { allOf, type Expander, harmIn, isPlainName, type Step } from './expand.ts';
import { inFolder } from './folders.ts';
import {
  BROWSER,
  burdenOfName,
  COMPARES,
  INSTALLS,
  isStatic,
  mends,
  picksTests,
  REWRITES,
  readOnly,
  WATCHES,
} from './judge.ts';
import { doubtIn, UNKNOWN, UNKNOWN_OPTION, withKnownOptions } from './trust.ts';

export interface Chosen extends Check {
  step: Step;
}

export const toolsIn = (step: Step) => allOf(step).filter(({ tool }) => tool);
/** The checks inside such a step can run without the rest of it. */
const MENDABLE = [REWRITES, INSTALLS, WATCHES, COMPARES, BROWSER, UNKNOWN, UNKNOWN_OPTION];
const QUIET =
  / (?:-v+|--verbose|-q|--quiet|--locked|--no-fail-fast|--(?:no-)?cov\S*|--capture=no|--colou?r\S*|run|\.)(?= |$)/g;

/** What a step does, in terms that are equal when two steps do the same. */
function workOf(step: Step): string[] {
  const own = step.tool ? step.line.replace(QUIET, '') : `task ${step.task}`;
  const inner = step.parts.filter(({ kind }) => kind).flatMap(workOf);
  return inner.length > 0 &&
    (step.parts.every(({ kind }) => kind) || toolsIn(step).some(({ kind }) => kind === step.kind))
    ? inner
    : [`${step.folder} ${own}`, ...inner];
}

/** A tool does its job without the options that only CI can fill in. */
const withoutUnknowns = ({ text, tool }: Step) =>
  tool
    ? text
        .replace(/@\$\S+/, '')
        .replace(
          / (?:-[\w-]+=[^\s$(]*\$[^\s(]+|"?\$\{?(?:@|\w*(?:flags|args|opt(?:ion)?s|features))\}?"?)(?= |$)/gi,
          '',
        )
    : text;
const needsValues = (text: string) =>
  /[$`]|\{\w+[:}]/.test(text.replace(/\$\((?:git ls-files|go list|nproc)[^$`();&]*\)/g, ''));

/** The command as it can be run outside the task or CI job that holds it. */
function standalone(root: string, step: Step, edit = (command: string) => command): string {
  const [{ tool, folder }, text] = [step, withoutUnknowns(step)];
  const [, settings = '', rest = ''] =
    /^(?:(?:cross-)?env )?((?:\w+=(?:"[^"]*"|'[^']*'|\S*) +)*)([\s\S]*)/.exec(text) ?? [];
  const command = edit(
    rest
      .replace(/ \d?>.*/, '')
      .replace(/ {2,}/g, ' ')
      .trim(),
  );
  return settings + (tool?.ecosystem.local?.(command, projectAt(join(root, folder))) ?? command);
}

export class Choice {
  chosen: Chosen[] = [];
  readonly passedOver: { command: string; why: string; step: Step }[] = [];
  private readonly root: string;
  private readonly expander: Expander;

  constructor(root: string, expander: Expander) {
    this.root = root;
    this.expander = expander;
  }

  /** Everything that the chosen checks start. */
  get steps(): Step[] {
    return this.chosen.flatMap(({ step }) => allOf(step));
  }

  usesToolsOf(step: Step, times = 1): boolean {
    const uses = ({ folder, tool }: Step) =>
      this.chosen.filter((one) =>
        toolsIn(one.step).some(
          (other) => other.folder === folder && other.tool?.name === tool?.name && other.kind === tool?.kind,
        ),
      ).length;
    return toolsIn(step).length > 0 && toolsIn(step).every((one) => uses(one) >= times);
  }

  runs(step: Step): boolean {
    const done = new Set(this.chosen.flatMap((one) => workOf(one.step)));
    return workOf(step).every((work) => done.has(work));
  }

  /** Measuring coverage runs the same tests again. */
  dropCoverageRepeats(): void {
    const isWhole = ({ kind, step }: Chosen) =>
      kind === 'test' && /^(?:tests?|(?:test.)?(?:unit|spec|ci))$/.test(step.task ?? 'test');
    for (const one of this.chosen.filter(({ kind, step }) => kind === 'test' && /\bcov/.test(step.task ?? ''))) {
      if (this.chosen.some(isWhole) && this.usesToolsOf(one.step, 2))
        this.chosen = this.chosen.filter((other) => other !== one);
    }
  }

  passOver(step: Step, why: string): void {
    this.passedOver.push({ command: inFolder(step.folder, step.text), why, step });
  }

  add(kind: CheckKind, command: string, step: Step): void {
    const work = workOf(step);
    const contained = (other: Chosen) => workOf(other.step).every((one) => work.includes(one));
    this.chosen = [
      ...this.chosen.filter((other) => !contained(other)),
      { kind, command: inFolder(step.folder, command), step },
    ];
  }

  /** Takes the step if it is a harmless check, and else what can be saved of it. */
  async consider(step: Step): Promise<void> {
    const { kind, folder, parts } = step;
    if (!kind || this.runs(step)) return;
    if (folder.startsWith('..') || !existsSync(join(this.root, folder)))
      return this.passOver(step, 'needs a folder that CI makes');
    if (mends(step.task)) return this.passOver(step, REWRITES);
    const harm = harmIn(step) ?? burdenOfName(step.task ?? '') ?? doubtIn(this.root, step);
    const mendable = harm === undefined || MENDABLE.includes(harm);
    if (harm && step.tool && mendable) return this.mend(step, harm);
    const checks = parts.filter((part) => part.kind);
    const overlaps =
      checks.some((part) => this.runs(part)) && parts.every((part) => part.kind && (part.task || this.runs(part)));
    if (harm || step.runs === 'parts' || (overlaps && !step.runs)) {
      // Without the database or service that the task sets up, only its static checks mean anything.
      const onlyReads = (part: Step) => isStatic(part.kind) && toolsIn(part).length > 0;
      // A shell script's other lines may set up its tests, but its linters stand alone.
      const usable =
        step.runs === 'whole'
          ? [...checks.filter((part) => part.tool && onlyReads(part)), ...(mendable ? await this.namesakes(step) : [])]
          : checks.filter((part) => mendable || onlyReads(part));
      const isWhole = (part: Step) =>
        allOf(part).some(({ kind, tool, line }) => tool && kind === 'test' && !picksTests(line));
      const hasWhole = [...usable, ...this.steps].some(isWhole);
      for (const part of usable) if (!(hasWhole && picksTests(part.line))) await this.consider(part);
      const saved =
        usable.length > 0 &&
        mendable &&
        step.runs !== 'whole' &&
        parts.every((part) => part.kind || harmIn(part) !== REWRITES);
      if (harm && !saved) this.passOver(step, harm);
      if (harm === UNKNOWN && usable.length > 0)
        for (const part of parts)
          if (!part.kind && !harmIn(part) && doubtIn(this.root, part)) this.passOver(part, UNKNOWN);
      return;
    }
    const command = standalone(this.root, step);
    if (needsValues(withoutUnknowns(step))) return this.passOver(step, 'needs values that are set elsewhere');
    this.add(kind, command, step);
  }

  /** A workspace's runner may start several tasks at once, and the root often has a script for each. */
  private async namesakes({ folder, task = '' }: Step): Promise<Step[]> {
    const names = task.split(' ').filter(isPlainName);
    const steps =
      names.length > 1 ? await this.expander.expand(folder, names.map((name) => `npm run ${name}`).join('\n')) : [];
    return steps.filter((step) => step.kind && step.task && !allOf(step).some((inner) => inner.task === task));
  }

  private async mend(step: Step, harm: string): Promise<void> {
    const [program = ''] = step.line.split(' ');
    const text = standalone(this.root, step, (command) => {
      const at = Math.max(command.indexOf(program), 0);
      return command.slice(0, at) + withKnownOptions(readOnly(command.slice(at)));
    });
    const [safe] = await this.expander.expand(step.folder, text);
    if (safe?.kind && !harmIn(safe) && !doubtIn(this.root, safe)) await this.consider(safe);
    else this.passOver(step, harm);
    if (harm === UNKNOWN_OPTION) this.passOver(step, harm);
  }
}
