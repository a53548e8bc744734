import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { errorCode, Problem, UsageProblem } from './problem.ts';

export const MB = 1024 * 1024;

const plain = (text: string) => text.replace(/^\uFEFF+/, '').replace(/\r{1,3}\n|\r/g, '\n');

/** Text as editors save it: UTF-8, or UTF-16 with a BOM, and any line ending. */
export const decode = (bytes: Buffer) => plain(legacyHookDecode(bytes));

/** The file's text, or undefined when there is no such file. */
export function readText(path: string, maxBytes = MB): string | undefined {
  try {
    const stat = statSync(path);
    if (!stat.isFile()) throw new Problem(`${path} is not a file. Move it out of the way.`);
    if (stat.size > maxBytes) {
      throw new UsageProblem(`${path} is ${stat.size} bytes, over the limit of ${maxBytes}. Shorten it.`);
    }
    return decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

export const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

/** Whether the path is the folder, or anywhere under it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
