import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Check, CheckResult } from '../../schemas/checks.ts';
import { runContained, throughShell } from '../workspace/child.ts';
import { MB } from '../workspace/files.ts';
import { gitEnvironment } from '../workspace/git.ts';
import { explain } from '../workspace/problem.ts';
import { printable } from '../workspace/text.ts';
import { lineCoverage } from './coverage.ts';
import { failureExcerpt } from './failure-excerpt.ts';
import { testCount } from './test-count.ts';

export interface CheckPlace {
  root: string;
  logs: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface CoverageRule {
  report: string;
  minLines: number;
}

const KEPT_LOGS = 40;

/** Keeps the first and the last megabyte of any amount of output. */
function boundedOutput() {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  const bytes = { head: 0, tail: 0, dropped: 0 };
  return {
    add(chunk: Buffer): void {
      const part = bytes.head < MB ? 'head' : 'tail';
      ({ head, tail })[part].push(chunk);
      bytes[part] += chunk.length;
      while (tail[0] && bytes.tail - tail[0].length >= MB) {
        bytes.tail -= tail[0].length;
        bytes.dropped += tail.shift()?.length ?? 0;
      }
    },
    text(): string {
      const gap = Buffer.from(bytes.dropped ? `\n[${bytes.dropped} bytes left out]\n` : '');
      return Buffer.concat([...head, gap, ...tail]).toString();
    },
  };
}

/** A nested `node --test` that inherits NODE_TEST_CONTEXT exits 0 on a failing test. */
function checkEnvironment(): NodeJS.ProcessEnv {
  const { NODE_TEST_CONTEXT: _context, OUROBOROS_TASK: _task, OUROBOROS_ROLE: _role, ...env } = gitEnvironment();
  return { ...env, CI: 'true' };
}

export async function runCheck(check: Check, { root, logs, timeoutMs, signal }: CheckPlace): Promise<CheckResult> {
  const output = boundedOutput();
  const began = performance.now();
  const options = { cwd: root, env: checkEnvironment(), timeoutMs, signal, onOutput: output.add };
  const { code, timedOut } = await runContained(throughShell(check.command), options);
  const durationMs = Math.round(performance.now() - began);
  const text = output.text();
  const log = join(logs, `${Date.now()}-${process.pid}-${check.kind}.log`);
  mkdirSync(logs, { recursive: true });
  writeFileSync(log, `$ ${check.command}\n${text}`);
  for (const old of readdirSync(logs).sort().slice(0, -KEPT_LOGS)) rmSync(join(logs, old), { force: true });

  let outcome: CheckResult['outcome'] = code === 0 && !signal?.aborted ? 'passed' : 'failed';
  if (timedOut) outcome = 'timed out';
  else if (code === 127) outcome = 'not found';
  const { headline, excerpt } = outcome === 'passed' ? { headline: '', excerpt: '' } : failureExcerpt(text);
  return {
    ...check,
    outcome,
    exitCode: code,
    durationMs,
    headline: printable(headline),
    excerpt: printable(excerpt),
    log,
    tests: check.kind === 'test' ? testCount(text) : undefined,
    tree: null,
  };
}

export const coverageCommand = ({ minLines }: CoverageRule) => `line coverage of ${minLines}%`;

/** Call before the tests run, and call the result after: a report left from an earlier run proves nothing. */
export function watchCoverage(rule: CoverageRule, root: string): () => Promise<CheckResult> {
  const report = resolve(root, rule.report);
  const written = () => statSync(report, { bigint: true, throwIfNoEntry: false })?.mtimeNs;
  const before = written();
  const result = (passed: boolean, headline: string): CheckResult => ({
    kind: 'coverage',
    command: coverageCommand(rule),
    outcome: passed ? 'passed' : 'failed',
    exitCode: null,
    durationMs: 0,
    headline,
    excerpt: headline,
    log: null,
    tree: null,
  });
  return async () => {
    if (written() === before) return result(false, `the test check did not write ${rule.report}`);
    try {
      const { covered, total } = await lineCoverage(report);
      const percent = Math.floor((covered * 1000) / total) / 10;
      return result(covered * 100 >= rule.minLines * total - 1e-9, `${percent}% of lines covered in ${rule.report}`);
    } catch (error) {
      return result(false, explain(error));
    }
  };
}
