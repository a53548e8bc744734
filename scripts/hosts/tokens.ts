// What counts as a token, on every host: new input, what is written to the cache, and output with its reasoning.
// Input that is read back from the cache doesn't, since it is the same context over again at each request.
import { field } from './launcher.ts';

/** The sum of the named counts in a host's report of usage. Anything that is no count adds nothing. */
export function sumOf(usage: unknown, ...names: string[]): number {
  return names
    .map((name) => field(usage, ...name.split('.')))
    .reduce<number>((sum, one) => sum + (Number.isSafeInteger(one) ? Math.max(Number(one), 0) : 0), 0);
}
