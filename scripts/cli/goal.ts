import { resolve } from 'node:path';
import { type Flags, type FlagValues, textFlag } from '../tasks/options.ts';
import { decode, MB, readText } from '../workspace/files.ts';
import { UsageProblem } from '../workspace/problem.ts';
import type { Invocation } from './command.ts';

export const FILE_FLAG: Flags = {
  file: { value: 'FILE', help: 'read the goal from Markdown, whose front matter holds flags; - for stdin' },
};

export async function readStdin(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MB) throw new UsageProblem('The input is over the limit of 1 MB. Shorten it.');
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

/** The goal and its flags, from the command line or a task file. The command line wins. */
export async function readGoal(
  { args, values }: Invocation,
  flags: Flags,
): Promise<{ goal: string; values: FlagValues }> {
  const file = textFlag(values, 'file');
  if (file === undefined) return { goal: args.join(' '), values };
  if (args.length > 0) throw new UsageProblem('Give either a goal or --file, not both.');
  const text = file === '-' ? await readStdin() : readText(resolve(file));
  if (text === undefined) throw new UsageProblem(`The task file ${file} does not exist.`);
  const { readTaskFile } = await import('../tasks/task-file.ts');
  const written = await readTaskFile(text, file === '-' ? 'the task on stdin' : file, flags);
  return { goal: written.text, values: { ...written.values, ...values } };
}
