export interface Finding {
  kind:
    | 'changed test'
    | 'deleted test'
    | 'new mark'
    | 'removed assertion'
    | 'changed check'
    | 'lowered coverage'
    | 'new suppression'
    | 'runner detected'
    | 'forced exit'
    | 'stub'
    | 'hard-coded answer'
    | 'empty test';
  file: string;
  /** For something that was removed, its line at the task's start. */
  line: number;
  detail: string;
}

/** A changed file's text at the task's start and now. A side is absent when the file was added, or deleted. */
export interface Revision {
  path: string;
  before?: string;
  after?: string;
}

export const findingLine = ({ kind, file, line, detail }: Finding) => `${file}:${line} ${kind}: ${detail}`;
