import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Check } from '../../schemas/checks.ts';
import { childEnvironment, runContained, throughShell } from '../workspace/child.ts';
import { fittedCommand } from '../workspace/fitting.ts';
import { keepVerbatim } from '../workspace/secret-spans.ts';
import { redacted, redactedNames } from '../workspace/secrets.ts';
import { writeWhole } from '../workspace/whole.ts';
import type { Run } from './baseline.ts';
import { boundedOutput } from './bounded-output.ts';
import { outcomeOf } from './outcome.ts';
import { askingForPassing, listedIn, refusesReporter } from './passing.ts';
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

async function execute(command: string, { root, timeoutMs, signal }: CheckPlace, env: NodeJS.ProcessEnv) {
  const { withHonestPipes } = await import('./pipes.ts');
  const output = boundedOutput();
  const options = { cwd: root, env, timeoutMs, signal, onOutput: output.add };
  const exit = await runContained(throughShell(withHonestPipes(fittedCommand(command, root))), options);
  return { ...exit, text: redactedNames(output.text()), aborted: signal?.aborted === true };
}

async function executeAsking({ command }: Check, place: CheckPlace) {
  const list = join(tmpdir(), `ouroboros-passing-${randomUUID()}`);
  const usual = { ...checkEnvironment(place.root), ...place.env };
  const asking = askingForPassing(await stepsOf(command, place.root), usual, list);
  const ended = await execute(command, place, { ...usual, ...asking });
  const listed = listedIn(list);
  rmSync(list, { force: true });
  if (asking.NODE_OPTIONS && refusesReporter(ended.text)) return execute(command, place, usual);
  return { ...ended, listed: listed && redactedNames(listed) };
}

export async function runCheck(check: Check, place: CheckPlace): Promise<Run> {
  const { root, logs, testsAtStart } = place;
  keepVerbatim(check);
  const began = performance.now();
  const ended = await executeAsking(check, place);
  const durationMs = Math.round(performance.now() - began);
  const log = join(logs, `${Date.now()}-${process.pid}-${check.kind}.log`);
  mkdirSync(logs, { recursive: true });
  writeWhole(log, `$ ${redacted(check.command)}\n${redacted(ended.text)}`);
  for (const old of readdirSync(logs).sort().slice(0, -KEPT_LOGS)) rmSync(join(logs, old), { force: true });

  const { failures, named, passing, passes, ...shown } = await outcomeOf(check, { ...ended, root, testsAtStart });
  const { kind, command } = check;
  const result = { kind, command, exitCode: ended.code, durationMs, log, tree: null, ...shown };
  return { result, failures, named, passing, passes };
}
