// Whether any of a commit's change is still there, whatever has been done to the history. Pure.

import { closest } from 'fastest-levenshtein';
import { pathsOf } from '../git/diffs.ts';

/** How often each line stands in a file. What isn't text is one line, made of its id. */
export type Lines = Map<string, number>;

/** A line that a commit added to a file, or took from it. */
export interface Trace {
  path: string;
  line: string;
  gained: boolean;
  /** How often the file had that line before. */
  had: number;
}

export type CountIn = (path: string, line: string) => number;

const CONTENT = '\0content ';
/** Past this many pairs of lines, any line that a commit gains may be the new form of any that it loses. */
const MOST_COMPARED = 100_000;

export function linesOfFile(mode: string, id: string | undefined, bytes: Buffer | undefined): Lines {
  const text = bytes && !bytes.includes(0) ? bytes.toString('latin1').split('\n') : [];
  const lines: Lines = new Map();
  for (const line of [...text.map((one) => one.trim()), id && CONTENT + id, mode === '100755' && '\0executable'])
    if (line) lines.set(line, (lines.get(line) ?? 0) + 1);
  return lines;
}

export function tracesIn(path: string, before: Lines, after: Lines): Trace[] {
  const all = [...new Set([...before.keys(), ...after.keys()])].flatMap((line) => {
    const [had, has] = [before.get(line) ?? 0, after.get(line) ?? 0];
    return had === has ? [] : { path, line, had, gained: has > had };
  });
  const ofLines = all.filter(({ line }) => !line.startsWith(CONTENT));
  return ofLines.length > 0 ? ofLines : all;
}

const keyOf = ({ path, line }: Trace) => `${path}\0${line}`;
const gainsOf = (traces: Trace[]) => traces.filter(({ gained }) => gained);
const lossesOf = (traces: Trace[]) => traces.filter(({ gained }) => !gained);

/** What a commit put in the place of the lines that are `live`: their edited forms, or themselves in another file. */
function heirsIn(commit: Trace[], live: Map<string, Trace>): Trace[] {
  const losses = lossesOf(commit);
  const taken = losses.filter((trace) => live.has(keyOf(trace)));
  if (taken.length === 0) return [];
  const lines = new Set(taken.map(({ line }) => line));
  const paths = new Set(pathsOf(taken));
  const isEditOfTaken = ({ path, line }: Trace) => {
    if (losses.length * commit.length > MOST_COMPARED) return true;
    const rivals = losses.filter((one) => one.path === path).map((one) => one.line.slice(0, 300));
    const nearest = closest(line.slice(0, 300), rivals);
    return taken.some((one) => one.path === path && one.line.startsWith(nearest));
  };
  return gainsOf(commit).filter((one) => lines.has(one.line) || (paths.has(one.path) && isEditOfTaken(one)));
}

export interface Since {
  /** The commits that came after it, oldest first. If it was rewritten, all that are on the branch. */
  commits: Trace[][];
  rewritten: boolean;
  /** What other items changed. A line that they added too shows nothing of this one. */
  others: Trace[][];
}

const gainedKeys = new WeakMap<Trace[], Set<string>>();

/** Every item is compared with every other, so each one's gains are indexed once. */
function isGainedBy(commits: Trace[][], trace: Trace): boolean {
  const key = keyOf(trace);
  return commits.some((commit) => {
    if (!gainedKeys.has(commit)) gainedKeys.set(commit, new Set(gainsOf(commit).map(keyOf)));
    return gainedKeys.get(commit)?.has(key);
  });
}

const byKey = (traces: Trace[]) => new Map(traces.map((trace) => [keyOf(trace), trace]));

/** A change that has no traces can't be undone. */
export function remains(own: Trace[], { commits, rewritten, others }: Since, countIn: CountIn): boolean {
  const isStillThere = ({ path, line, had }: Trace) => countIn(path, line) > had;
  const isStillGone = ({ path, line, had }: Trace) => countIn(path, line) < had;
  const isTellingGain = (trace: Trace) => /\w/.test(trace.line) && !isGainedBy(others, trace);
  const gains = gainsOf(own);
  if (own.length === 0 || gains.some((trace) => isStillThere(trace) && isTellingGain(trace))) return true;

  const live = byKey(gains.some(isTellingGain) ? gains.filter(isTellingGain) : gains);
  // A line that it took out may be gone for another reason: in a history that it is no part of, or if an item added it.
  const isTellingLoss = (trace: Trace) => gains.length === 0 || !(rewritten || isGainedBy(others, trace));
  const [original, removed] = [byKey(lossesOf(own)), byKey(lossesOf(own).filter(isTellingLoss))];
  for (const commit of commits) {
    for (const heir of heirsIn(commit, live)) if (!original.has(keyOf(heir))) live.set(keyOf(heir), heir);
    if (!rewritten) for (const trace of gainsOf(commit)) removed.delete(keyOf(trace));
  }
  return [...live.values()].some(isStillThere) || [...removed.values()].some(isStillGone);
}
