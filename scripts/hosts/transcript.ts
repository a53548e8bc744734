import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { MB } from '../workspace/files.ts';
import { isObject } from '../workspace/objects.ts';
import type { Payload, Prompt } from './event.ts';

/** When a session began, by the first time in its transcript. Reads only the head of the file. */
export function transcriptStart(path: string): number | undefined {
  try {
    const file = openSync(path, 'r');
    const head = Buffer.alloc(256 * 1024);
    const text = head.toString('utf8', 0, readSync(file, head));
    const { birthtimeMs } = fstatSync(file);
    closeSync(file);
    return Date.parse(/"timestamp":\s*"([^"]+)"/.exec(text)?.[1] ?? '') || birthtimeMs || undefined;
  } catch {
    return undefined;
  }
}

const HEAD_BYTES = 8 * MB;
const TAIL_BYTES = 24 * MB;

/** All of a file, or the two ends of a long one. */
function endsOf(path: string): string[] {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const { size } = fstatSync(file);
    const read = (from: number, length: number) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, length, from));
    };
    return size <= HEAD_BYTES + TAIL_BYTES
      ? [read(0, size)]
      : [read(0, HEAD_BYTES), read(size - TAIL_BYTES, TAIL_BYTES)];
  } finally {
    closeSync(file);
  }
}

function attempt<T>(work: () => T[]): T[] {
  try {
    return work();
  } catch {
    return [];
  }
}

/** The entries of a file of JSON lines. Lines that don't match `wanted` are not parsed. */
export function entriesIn(path: unknown, wanted = /./): Payload[] {
  const lines = typeof path === 'string' ? attempt(() => endsOf(path)).flatMap((end) => end.split('\n')) : [];
  return lines.flatMap((line) => (wanted.test(line) ? attempt(() => [JSON.parse(line.trim())].filter(isObject)) : []));
}

/** The prompts in a file of JSON lines. `typedIn` is the host's way to find one in a line. */
export function promptsIn(path: unknown, typedIn: (line: Payload) => string | undefined): Prompt[] {
  return entriesIn(path).flatMap((entry) =>
    attempt(() => {
      const text = typedIn(entry);
      return text ? [{ text, at: Date.parse(String(entry.timestamp)) }] : [];
    }),
  );
}

/** The texts of a message's content, which is a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  const blocks = Array.isArray(content) ? content : [{ type: 'text', text: content }];
  return blocks.flatMap((block) => (block?.type === 'text' && typeof block.text === 'string' ? [block.text] : []));
}
