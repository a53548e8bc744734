import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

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
