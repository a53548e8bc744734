import type { Check } from '../../../schemas/checks.ts';
import type { Definition } from './definitions.ts';
import type { Language } from './language.ts';
import type { Output } from './output.ts';
import type { Project } from './project.ts';

export interface Ecosystem {
  /** The checks that it finds in a project: none when the project doesn't use it. */
  detect(project: Project): Check[];
  /** Its checks stand in only for the kinds that no other ecosystem found. */
  lastResort?: boolean;
  output: Output;
  language?: Language;
  /** The files that define what its checks do, by their base name. */
  definitions: [RegExp, Reader][];
}

/** `commands` is the text of the task's checks. */
export type Reader = (text: string, commands: string) => Definition[] | Promise<Definition[]>;
