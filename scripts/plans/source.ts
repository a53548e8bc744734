// The user's plan file, as it is at the start.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { parseJson } from '../workspace/documents.ts';
import { isInside, MB, readText } from '../workspace/files.ts';
import { isObject } from '../workspace/objects.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import { type PlanFile, readPlan } from './formats/index.ts';

const LARGEST = 4 * MB;

export interface Source extends PlanFile {
  file: string;
  bytes: Buffer;
  /** Its path in the repository, if it is in there. */
  path: string | null;
  /** Its real path, from the repository's root if it is in there. */
  place: string;
}

/** Task Master keeps it in `.taskmaster/state.json`, above the folder of its tasks. */
function tagInUse(plan: string): string | undefined {
  const folder = dirname(dirname(plan));
  if (basename(folder) !== '.taskmaster' || !plan.endsWith('.json')) return undefined;
  const path = join(folder, 'state.json');
  const state = parseJson(readText(path) ?? '{}', path);
  return isObject(state) && typeof state.currentTag === 'string' ? state.currentTag : undefined;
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
  const real = realpathSync(path);
  const inside = isInside(root, real) ? relative(root, real).split(sep).join('/') : undefined;
  const canBeTracked = inside && !/^\.(?:git|ouroboros)\//.test(inside);
  return {
    ...(await readPlan(bytes, file, tagInUse(path))),
    file,
    bytes,
    place: inside ?? real,
    path: canBeTracked ? inside : null,
  };
}
