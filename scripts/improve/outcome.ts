// What a loop leaves for the user. Only reads.
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { projectPath } from '../workspace/repo.ts';
import { oneLine } from '../workspace/text.ts';
import { findingTexts, readState, untagged } from './state.ts';

export interface LoopOutcome {
  /** Paths from the root, in the order of the cycles. */
  reports: string[];
  /** One line each: the finding, then why it was put off. */
  deferred: string[];
  stopReason: string | null;
}

const MOST_REPORTS = 1000;

function withReason(text: string): string {
  const reason = /\[DEFERRED:([^\]]{1,1000})\]/.exec(text)?.[1];
  return oneLine(reason ? `${untagged(text)} (${reason.trim()})` : untagged(text), 600);
}

export function loopOutcome(root: string): LoopOutcome {
  const state = readState(root);
  // A report with a higher number is from an earlier, longer loop.
  const reports = Array.from({ length: Math.min(state.iteration ?? 0, MOST_REPORTS) }, (_, at) =>
    projectPath(root, 'reports', `cycle-${at + 1}.md`),
  );
  return {
    reports: reports.filter((path) => existsSync(path)).map((path) => relative(root, path)),
    deferred: findingTexts(state)
      .filter((text) => text.includes('[DEFERRED') && !text.includes('[RESOLVED'))
      .map(withReason),
    stopReason: state.stop_reason ?? null,
  };
}
