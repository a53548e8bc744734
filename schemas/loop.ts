// The improvement loop's settings, .ouroboros/loop-config.json.
import { type Static, Type } from '@sinclair/typebox';
import { table, text, written } from './parts.ts';

export const loopConfig = written({
  $schema: Type.Optional(text),
  stepSequence: Type.Array(Type.String({ pattern: '^[A-Za-z0-9][\\w-]{0,39}$' }), {
    minItems: 1,
    maxItems: 50,
    uniqueItems: true,
    default: ['research', 'analyze', 'fix', 'branch', 'enhance', 'report', 'evaluate', 'determine'],
  }),
  /** Instructions for the user's own steps, or in place of ours. */
  steps: table(text),
});

export type LoopConfig = Static<typeof loopConfig>;
