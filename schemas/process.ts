import { type Static, Type } from '@sinclair/typebox';
import { text } from './parts.ts';

/** A process id alone may be reused, so the start time is part of the identity. */
export const processId = Type.Object({
  pid: Type.Integer({ minimum: 1 }),
  started: text,
  /** Sandboxes and containers number processes on their own. */
  namespace: Type.Optional(text),
  boot: Type.Optional(text),
  /** A file that the process keeps fresh, for those who can't see the process itself. */
  heartbeat: Type.Optional(text),
});

export type ProcessId = Static<typeof processId>;
