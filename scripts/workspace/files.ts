import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { errorCode, Problem, UsageProblem } from './problem.ts';

export const MB = 1024 * 1024;

export function utf16Order([first, second]: Buffer) {
  return {
    littleEndian: (first === 0xff && second === 0xfe) || (first !== 0 && second === 0),
    bigEndian: (first === 0xfe && second === 0xff) || (first === 0 && second !== 0 && second !== undefined),
  };
}

/** Decodes text as editors save it: UTF-8 or UTF-16, with or without a BOM, with any line ending. */
export function decode(bytes: Buffer): string {
  const { littleEndian, bigEndian } = utf16Order(bytes);
  const even = () => Buffer.from(bytes.subarray(0, bytes.length & ~1));
  let text: string;
  if (littleEndian) text = even().toString('utf16le');
  else if (bigEndian) text = even().swap16().toString('utf16le');
  else text = bytes.toString('utf8');
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,3}\n|\r/g, '\n');
}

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
