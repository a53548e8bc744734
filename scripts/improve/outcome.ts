// What a loop leaves for the user. Only reads.

import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { projectPath } from '../workspace/repo.ts';
import { bullets, joined, oneLine, someOf } from '../workspace/text.ts';
import { findingTexts, isDeferred, isOpenFinding, openJobs, readState, untagged } from './state.ts';

export interface LoopOutcome {
  /** Paths from the root, in the order of the cycles. */
  reports: string[];
  /** One line each: the finding, then why it was put off. */
  deferred: string[];
  /** Findings that nobody resolved or put off. An outcome that was stored earlier may lack them. */
  open?: string[];
  stopReason: string | null;
}

const MOST_REPORTS = 1000;
const MOST_OPEN = 100;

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
  const findings = findingTexts(state);
  const nextStepOf = (text: string) => openJobs(state).find(({ finding }) => finding === untagged(text))?.awaits;
  const open = findings.filter(isOpenFinding).slice(0, MOST_OPEN);
  return {
    reports: reports.filter((path) => existsSync(path)).map((path) => relative(root, path)),
    deferred: findings.filter(isDeferred).map((text) => joined('. Next: ', withReason(text), nextStepOf(text))),
    open: open.map((text) => oneLine(text, 300)),
    stopReason: state.stop_reason ?? null,
  };
}

export function outcomeText({ reports, deferred, open = [], stopReason }: LoopOutcome): string {
  return joined(
    '\n',
    stopReason !== null && `The improvement loop stopped: ${oneLine(stopReason)}.`,
    reports.length > 0 && `${reports.length > 1 ? 'Reports' : 'Report'}: ${someOf(reports, 10)}`,
    stopReason !== null && open.length > 0 && `Found, but left open:\n${bullets(open, 10)}`,
    deferred.length > 0 && `Deferred, for you to decide (\`ouroboros state get findings\`):\n${bullets(deferred, 10)}`,
  );
}
