// What events are read and made with. Their shapes are in schemas/events.ts.

import type { CheckResult } from '../../schemas/checks.ts';
import type { Basis, TaskEvent } from '../../schemas/events.ts';

export const typeOf = (event: TaskEvent) => (event.type === 'worded' ? event.was : event.type);

export const checksForEvent = (results: CheckResult[]): Basis['checks'] =>
  results.map(({ command, outcome, exitCode, durationMs, headline, log }) => ({
    command,
    outcome,
    exitCode,
    durationMs,
    headline,
    log,
  }));
