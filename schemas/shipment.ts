import { type Static, Type } from '@sinclair/typebox';
import { text } from './parts.ts';

/** What earlier steps of shipping settled, so that a later one, or the same one again, agrees with them. */
export const shipment = Type.Object({
  version: Type.Literal(1),
  id: text,
  branch: Type.Optional(text),
  base: Type.Optional(text),
  /** The pull request that we opened or updated. */
  url: Type.Optional(text),
  title: Type.Optional(text),
  description: Type.Optional(text),
});

export type Shipment = Partial<Static<typeof shipment>>;
