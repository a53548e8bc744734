// The user's plan file, as it is at the start.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { MB } from '../workspace/files.ts';
import { askGit } from '../workspace/git.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import { type PlanFile, readPlan } from './formats/index.ts';

const LARGEST = 4 * MB;

export interface Source extends PlanFile {
  file: string;
  bytes: Buffer;
  /** Its path in the repository, if HEAD has it just as it is. */
  tracked: string | null;
}

async function trackedPath(root: string, path: string): Promise<string | null> {
  const inside = relative(root, realpathSync(path)).split(sep).join('/');
  if (inside.startsWith('../') || inside.startsWith('.ouroboros/')) return null;
  const [committed, onDisk] = await Promise.all([
    askGit(root, ['rev-parse', '--quiet', '--verify', `HEAD:${inside}`]),
    askGit(root, ['hash-object', '--', inside]),
  ]);
  if (!committed) return null;
  // A file that was committed with CRLF hashes as itself only without git's conversions.
  return committed === onDisk || committed === (await askGit(root, ['hash-object', '--no-filters', '--', inside]))
    ? inside
    : null;
}

export async function readSource(root: string, file: string): Promise<Source> {
  const path = resolve(file);
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isFile())
    throw new UsageProblem(
      `The plan ${oneLine(file)} ${stat ? 'is not a file' : 'does not exist'}. Give the path of the file that lists its items.`,
    );
  if (stat.size > LARGEST) throw new UsageProblem(`The plan ${oneLine(file)} is over the limit of 4 MB. Split it.`);
  const bytes = readFileSync(path);
  return { ...(await readPlan(bytes, file)), file, bytes, tracked: await trackedPath(root, path) };
}
