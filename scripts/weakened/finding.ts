import type { Finding } from '../../schemas/events.ts';

/** A changed file's text at the task's start and now. A side is absent when the file was added, or deleted. */
export interface Revision {
  path: string;
  before?: string;
  after?: string;
}

export const findingLine = ({ kind, file, line, detail }: Finding) => `${file}:${line} ${kind}: ${detail}`;
