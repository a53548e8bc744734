// Whether the work so far makes a good pull request. Pure.
import type { Settings } from '../workspace/settings.ts';
import { count } from '../workspace/text.ts';

export interface Measures {
  files: number;
  commits: number;
  minutes: number;
  tests: 'passing' | 'failing' | 'unknown';
  complexity: number;
  refactoring: boolean;
}

export interface StoppingPoint {
  confidence: number;
  isGoodStoppingPoint: boolean;
  reasons: string[];
}

export const GOOD_POINTS = 60;
export const AUTO_CONFIDENCE = 0.8;

export function score(measures: Measures, criteria: Settings['stoppingPoint']): StoppingPoint {
  const { files, commits, minutes, tests, complexity, refactoring } = measures;
  const manyCommits = commits >= criteria.maxCommitsBeforeStop;
  // Whole points, since 0.25 + 0.35 + 0.2 is not 0.8 in floating point.
  const signs: [met: boolean, points: number, reason: string][] = [
    [files >= criteria.minFilesChanged, 25, `Significant changes: ${count(files, 'file')} modified`],
    [manyCommits, 35, `Commit threshold reached: ${count(commits, 'commit')}`],
    [!manyCommits && commits >= 5, 15, `Moderate commit count: ${count(commits, 'commit')}`],
    [!manyCommits && commits >= 1 && commits < 5, 8, `Some commits: ${count(commits, 'commit')}`],
    [minutes >= criteria.maxDurationMinutes, 35, `Duration threshold reached: ${Math.floor(minutes)} min`],
    [tests === 'passing', 20, 'All tests passing'],
    [complexity >= criteria.maxComplexityScore, 10, `High complexity: score ${complexity}`],
    [refactoring && files > 1, 10, `Refactoring across ${files} files`],
    [tests !== 'passing', 0, tests === 'failing' ? 'Tests are failing' : 'No test result for this tree'],
  ];
  const met = signs.filter(([isMet]) => isMet);
  const points = Math.min(
    100,
    met.reduce((sum, [, worth]) => sum + worth, 0),
  );
  return {
    confidence: points / 100,
    isGoodStoppingPoint: points >= GOOD_POINTS && (tests === 'passing' || !criteria.requireTestsPassing),
    reasons: met.map(([, , reason]) => reason),
  };
}

const LOCKFILE = /(?:\.lockb?|-lock\.(?:json|yaml)|go\.sum)$/;

/** A point for each file and each 20 changed lines, and two for each top-level folder after the first. */
export function complexityOf(changes: { path: string; added: number; removed: number }[]): number {
  const written = changes.filter(({ path }) => !LOCKFILE.test(path));
  const folders = new Set(written.map(({ path }) => (path.includes('/') ? path.split('/')[0] : '')));
  const lines = written.reduce((sum, change) => sum + change.added + change.removed, 0);
  return written.length + Math.floor(lines / 20) + 2 * Math.max(0, folders.size - 1);
}

export function isRefactoring(descriptions: string[], renamedFiles: number): boolean {
  return renamedFiles > 1 || descriptions.some((text) => /\b(?:refactor|restructur|reorgani[sz])/i.test(text));
}
