// Usage: npm run bench [-- CORPUS.jsonl[.gz]]. Exits 1 when a target is missed.

import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { benchBranchStep } from './branch-step.ts';
import { scoreDetector } from './detector.ts';
import { benchScale, benchUnrulyChecks } from './scale.ts';
import { benchSteps } from './steps.ts';
import { benchStops } from './stop.ts';

const corpus = process.argv.slice(2).find((arg) => !arg.startsWith('--'));

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
benchStops();
benchSteps();
benchBranchStep();
benchUnrulyChecks();
benchScale();
if (corpus) await scoreDetector(resolve(process.env.INIT_CWD ?? '.', corpus));
else console.log('To score the loop detector, name a corpus: npm run bench -- CORPUS.jsonl');
