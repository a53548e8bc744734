// The checks that have been chosen so far, and what was passed over.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import type { CheckKind } from '../../schemas/names.ts';
import { projectAt } from './ecosystems/project.ts';
import { allOf, Expander, harmIn, isPlainName, type Step, toolsIn } from './expand.ts';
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

interface Chosen extends Check {
  step: Step;
}

/** A step with such a harm can be rewritten without it, or its checks can run without the rest of it. */
const MENDABLE = [REWRITES, INSTALLS, WATCHES, COMPARES, BROWSER, UNKNOWN, UNKNOWN_OPTION];
/** Words that don't change what a tool checks. */
const QUIET =
  / (?:-v+|--verbose|-q|--quiet|--locked|--no-fail-fast|--(?:no-)?cov\S*|--capture=no|--colou?r\S*|run|\.)(?= |$)/g;

/** What a step does, in terms that are equal when two steps do the same. */
function workOf(step: Step): string[] {
  const own = step.tool ? step.line.replace(QUIET, '') : `task ${step.task}`;
  const inner = step.parts.filter(({ kind }) => kind).flatMap(workOf);
  const partsDoAll = step.parts.every(({ kind }) => kind) || toolsIn(step).some(({ kind }) => kind === step.kind);
  return inner.length > 0 && partsDoAll ? inner : [`${step.folder} ${own}`, ...inner];
}

const CI_OPTIONS = / (?:-[\w-]+=[^\s$(]*\$[^\s(]+|"?\$\{?(?:@|\w*(?:flags|args|opt(?:ion)?s|features))\}?"?)(?= |$)/gi;

/** A tool does its job without the options that only CI can fill in. */
const withoutUnknowns = ({ text, tool }: Step) => (tool ? text.replace(/@\$\S+/, '').replace(CI_OPTIONS, '') : text);
const needsValues = (text: string) =>
  /[$`]|\{\w+[:}]/.test(text.replace(/\$\((?:git ls-files|go list|nproc)[^$`();&]*\)/g, ''));

/** The command as it can be run outside the task or CI job that holds it. */
function standalone(root: string, step: Step, edit = (command: string) => command): string {
  const [, settings = '', rest = ''] =
    /^(?:(?:cross-)?env )?((?:\w+=(?:"[^"]*"|'[^']*'|\S*) +)*)([\s\S]*)/.exec(withoutUnknowns(step)) ?? [];
  const unredirected = rest.replace(/ \d?>.*/, '');
  const command = edit(unredirected.replace(/ {2,}/g, ' ').trim());
  return settings + (step.tool?.ecosystem.local?.(command, projectAt(root, step.folder)) ?? command);
}

const onlyReads = (step: Step) => isStatic(step.kind) && toolsIn(step).length > 0;
const runsAllTests = (step: Step) => toolsIn(step).some(({ kind, line }) => kind === 'test' && !picksTests(line));

export class Choice {
  chosen: Chosen[] = [];
  readonly passedOver: { command: string; why: string; step: Step }[] = [];
  readonly root: string;
  readonly expander: Expander;

  constructor(root: string) {
    this.root = root;
    this.expander = new Expander(root);
  }

  /** Everything that the chosen checks start. */
  get steps(): Step[] {
    return this.chosen.flatMap(({ step }) => allOf(step));
  }

  /** The tests that were passed over for what they need. A usual command would run the same tests. */
  get heldTests(): Step[] {
    const held = this.passedOver.filter(
      ({ why, step }) => /database|secrets|Docker/.test(why) && !picksTests(step.line),
    );
    return held.flatMap(({ step }) => allOf(step));
  }

  /** Whether each of the step's tools is already in at least so many of the chosen checks. */
  usesToolsOf(step: Step, times = 1): boolean {
    const isSame = (a: Step, b: Step) =>
      a.folder === b.folder && a.tool?.name === b.tool?.name && a.kind === b.tool?.kind;
    const uses = (one: Step) => this.chosen.filter(({ step }) => toolsIn(step).some((other) => isSame(other, one)));
    return toolsIn(step).length > 0 && toolsIn(step).every((one) => uses(one).length >= times);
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
    if (harm && step.tool && MENDABLE.includes(harm)) return this.mend(step, harm);
    const partlyRuns = parts.some((part) => part.kind && this.runs(part));
    const canSplit = !step.runs && parts.every((part) => part.kind && (part.task || this.runs(part)));
    const onlyInParts = step.runs === 'parts' || (partlyRuns && canSplit);
    if (harm || onlyInParts) return this.considerParts(step, harm);
    if (needsValues(withoutUnknowns(step))) return this.passOver(step, 'needs values that are set elsewhere');
    this.add(kind, standalone(this.root, step), step);
  }

  private async considerParts(step: Step, harm?: string): Promise<void> {
    const mendable = harm === undefined || MENDABLE.includes(harm);
    const usable = await this.usableParts(step, mendable);
    const hasAllTests = [...usable, ...this.steps].some(runsAllTests);
    for (const part of usable) if (!(hasAllTests && picksTests(part.line))) await this.consider(part);
    const lostWriter = step.parts.some((part) => !part.kind && harmIn(part) === REWRITES);
    const isReplaced = usable.length > 0 && mendable && step.runs !== 'whole' && !lostWriter;
    if (harm && !isReplaced) this.passOver(step, harm);
    if (harm !== UNKNOWN || usable.length === 0) return;
    const unknown = step.parts.filter((part) => !part.kind && !harmIn(part) && doubtIn(this.root, part));
    for (const part of unknown) this.passOver(part, UNKNOWN);
  }

  private async usableParts(step: Step, mendable: boolean): Promise<Step[]> {
    // Without the database or service that the task sets up, only its static checks mean anything.
    if (step.runs !== 'whole') return step.parts.filter((part) => part.kind && (mendable || onlyReads(part)));
    // A shell script's other lines may set up its tests, but its linters stand alone.
    const linters = step.parts.filter((part) => part.tool && onlyReads(part));
    return mendable ? [...linters, ...(await this.namesakes(step))] : linters;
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
