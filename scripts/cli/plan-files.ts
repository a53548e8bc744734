// What `plan` reads, and where it writes.

import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, parse, relative, resolve } from 'node:path';
import type { Wish } from '../plans/draft.ts';
import { openWorkIn } from '../plans/formats/index.ts';
import { refuseLongGoal } from '../task/goal.ts';
import { decode, MB } from '../workspace/files.ts';
import { errorCode, UsageProblem } from '../workspace/problem.ts';
import { projectPath, type Repo, writableProjectPath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { slugOf } from '../workspace/slug.ts';
import { oneLine } from '../workspace/text.ts';
import type { Invocation } from './command.ts';
import { readStdin } from './goal.ts';
import { textFlag } from './options.ts';

function bytesOf(file: string): Buffer {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile())
    throw new UsageProblem(
      `${oneLine(file)} ${stat ? 'is not a file' : 'does not exist'}. Give the file to plan from.`,
    );
  if (stat.size > MB / 4) throw new UsageProblem(`${oneLine(file)} is over the limit of 256 KB. Split it.`);
  return readFileSync(file);
}

export async function readWish({ root }: Repo, { args, values }: Invocation): Promise<Wish> {
  const file = textFlag(values, 'file');
  if (file === undefined) {
    const text = args.join(' ');
    if (!text.trim()) throw new UsageProblem('A plan needs a goal. Say what you want, or give --file FILE.');
    refuseLongGoal(text);
    return { name: text, introduction: "This is the user's goal:", text, work: [] };
  }
  if (args.length > 0) throw new UsageProblem('Give either a goal or --file, not both.');
  const bytes = file === '-' ? Buffer.from(await readStdin()) : bytesOf(file);
  const text = decode(bytes);
  if (!text.trim() || text.includes('\0')) throw new UsageProblem(`${oneLine(file)} holds no text. Give a text file.`);
  const place = file === '-' ? '' : `, ${oneLine(relative(root, resolve(file)), 400)}`;
  return {
    name: file === '-' ? text : parse(file).name,
    introduction: `Make the plan from this document${place}. It describes the work, and doesn't change your task:`,
    text,
    work: await openWorkIn(bytes, file),
  };
}

export function refuseUnwritable(out: string): void {
  if (!out.trim() || out.endsWith('/')) throw new UsageProblem("--out needs a file's name, such as PLAN.md.");
  let folder = dirname(resolve(out));
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(`${folder}/`, constants.W_OK);
  } catch {
    throw new UsageProblem(`${oneLine(folder)} is no folder that you can write to. Give another --out.`);
  }
  if (lstatSync(out, { throwIfNoEntry: false }))
    throw new UsageProblem(`${oneLine(out)} exists already, and is never written over. Give another --out.`);
}

/** Writes a new file in `.ouroboros/plans/`, and returns its path. */
export function keep({ root }: Repo, name: string, text: string, extension = 'md'): string {
  const slug = slugOf(redacted(name), (one) => existsSync(projectPath(root, 'plans', `${one}.${extension}`)));
  const path = writableProjectPath(root, 'plans', `${slug}.${extension}`);
  writeFileSync(path, redacted(text), { flag: 'wx' });
  return path;
}

/** `--out` may have been taken while the planner worked, and the draft is paid for. */
export function writePlan(repo: Repo, out: string | undefined, name: string, text: string): string {
  if (out === undefined) return keep(repo, name, text);
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, text, { flag: 'wx' });
    return resolve(out);
  } catch (error) {
    process.stderr.write(`--out could not be written (${errorCode(error)}), so the plan is in .ouroboros/plans/.\n`);
    return keep(repo, name, text);
  }
}
