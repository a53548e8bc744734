// Usage: npm run bench. Exits 1 when a target is missed.
import { cpus } from 'node:os';
import { benchStops } from './stop.ts';

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}`);
benchStops();
