import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import { childEnvironment, runContained, throughShell } from '../workspace/child.ts';
import { MB } from '../workspace/files.ts';
import { redacted } from '../workspace/secrets.ts';
import type { Run } from './baseline.ts';
import { outcomeOf } from './outcome.ts';
import { askingForPassing, listedIn } from './passing.ts';
import { stepsOf } from './steps.ts';

export interface CheckPlace {
  root: string;
  logs: string;
  timeoutMs: number;
  signal?: AbortSignal;
  testsAtStart?: number;
  env?: NodeJS.ProcessEnv;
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
function checkEnvironment(root: string): NodeJS.ProcessEnv {
  const {
    NODE_TEST_CONTEXT: _context,
    OUROBOROS_TASK: _task,
    OUROBOROS_ROLE: _role,
    OUROBOROS_ITEM: _item,
    ...env
  } = childEnvironment(root);
  return { ...env, CI: 'true' };
}

export async function runCheck(
  check: Check,
  { root, logs, timeoutMs, signal, testsAtStart, env }: CheckPlace,
): Promise<Run> {
  const output = boundedOutput();
  const began = performance.now();
  const list = join(tmpdir(), `ouroboros-passing-${randomUUID()}`);
  const usual = { ...checkEnvironment(root), ...env };
  const asking = askingForPassing(await stepsOf(check.command, root), usual, list);
  const options = { cwd: root, env: { ...usual, ...asking }, timeoutMs, signal, onOutput: output.add };
  const { code, timedOut } = await runContained(throughShell(check.command), options);
  const durationMs = Math.round(performance.now() - began);
  const listed = listedIn(list);
  rmSync(list, { force: true });
  const text = redacted(output.text());
  const log = join(logs, `${Date.now()}-${process.pid}-${check.kind}.log`);
  mkdirSync(logs, { recursive: true });
  writeFileSync(log, `$ ${redacted(check.command)}\n${text}`);
  for (const old of readdirSync(logs).sort().slice(0, -KEPT_LOGS)) rmSync(join(logs, old), { force: true });

  const exit = { code, timedOut, aborted: signal?.aborted === true };
  const { failures, named, passing, ...shown } = await outcomeOf(check, {
    text,
    root,
    testsAtStart,
    listed: listed && redacted(listed),
    ...exit,
  });
  const { kind, command } = check;
  return { result: { kind, command, exitCode: code, durationMs, log, tree: null, ...shown }, failures, named, passing };
}
