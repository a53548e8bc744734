import { relative } from 'node:path';

/** The path as one word of a command that is typed where the user stands. */
export function asArgument(path: string): string {
  const word = relative(process.cwd(), path).replace(/^-/, './-');
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
