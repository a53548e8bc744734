import type { Check } from '../../../schemas/checks.ts';
import type { CheckKind } from '../../../schemas/names.ts';
import type { Definition } from './definitions.ts';
import type { Language } from './language.ts';
import type { Output } from './output.ts';
import type { Project } from './project.ts';
import type { Runner } from './runner.ts';

export interface Ecosystem {
  /** A folder that holds a file with such a name is one of its projects. */
  manifest: RegExp;
  /** Its usual checks, for the kinds that the project's CI and tasks leave open. */
  detect?(project: Project): Check[];
  runners?: Runner[];
  /** Its tools, by how their command lines begin. */
  programs?: Partial<Record<CheckKind, RegExp>>;
  /** Command lines that rewrite files, each with the replacement that makes it read-only if there is one. */
  writers?: [RegExp, string?][];
  /** Whether the project's settings make a command line rewrite files. `local` must undo that. */
  fixesBySetting?(line: string, project: Project): boolean;
  /** How to run one of its tools here, given the command as a task or CI wrote it. */
  local?(command: string, project: Project): string;
  /** The beginnings of the commands that a headless worker may run. */
  tools?(project: Project): string[];
  /** What gives a fresh checkout its dependencies, and leaves the lockfile as it is. */
  install?(project: Project): string | undefined;
  output?: Output;
  language?: Language;
  /** The files that define what its checks do, by their base name. */
  definitions?: [RegExp, Reader][];
}

/** `commands` is the text of the task's checks. */
export type Reader = (text: string, commands: string) => Definition[] | Promise<Definition[]>;
