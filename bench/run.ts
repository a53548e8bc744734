// Usage: npm run bench [-- CORPUS...]. Scores the corpora, or with none measures speed. Exits 1 when a target is missed.

import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { records } from '../scripts/stuck/replay.ts';
import { explain } from '../scripts/workspace/problem.ts';
import { benchBranchStep } from './branch-step.ts';
import { benchContext } from './context.ts';
import { scoreDetector } from './detector.ts';
import { benchPlans } from './plans.ts';
import { benchScale, benchUnrulyChecks } from './scale.ts';
import { benchSteps } from './steps.ts';
import { benchStops } from './stop.ts';
import { benchTurns } from './turns.ts';
import { isWeakeningCorpus, scoreWeakening } from './weakening.ts';

/** A corpus is told by its content, whatever its name. */
async function score(corpus: string): Promise<void> {
  if (isWeakeningCorpus(corpus)) return scoreWeakening(corpus);
  for await (const [, record] of records(corpus)) {
    if (record && 'steps' in record) return scoreDetector(corpus);
  }
  throw new Error(`${corpus} is no corpus that can be scored. docs/benchmarks.md gives the formats.`);
}

const corpora = process.argv.slice(2).filter((arg) => !arg.startsWith('--'));
for (const corpus of corpora) {
  console.log(corpus);
  await score(resolve(process.env.INIT_CWD ?? '.', corpus)).catch((error) => {
    console.error(explain(error));
    process.exitCode = 2;
  });
}
if (corpora.length === 0) {
  console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
  benchStops();
  benchSteps();
  benchBranchStep();
  benchUnrulyChecks();
  benchScale();
  benchPlans();
  await benchContext();
  await benchTurns();
  console.log('To score a detector, name corpora: npm run bench -- CORPUS...');
}
