// Each stored shape is written once, as a schema. The code imports only the types, so no hook loads TypeBox.
import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';

export const text = Type.String();
export const filledText = Type.String({ pattern: '\\S' });
export const objectId = Type.String({ pattern: '^[0-9a-f]{40,64}$' });

export const oneOf = <const T extends string>(values: T[], options = {}) =>
  Type.Unsafe<T>({ enum: values, ...options });

export const orNull = <T extends TSchema>(schema: T, options = {}) =>
  Type.Unsafe<Static<T> | null>({ ...schema, type: [schema.type, 'null'], ...options });

// ajv fills in a default wherever its key is missing. So a field with one can be added to a format without a migration.
export const flag = (value = false) => Type.Boolean({ default: value });
export const counter = (value = 0) => Type.Integer({ minimum: 0, default: value });
export const amount = Type.Number({ default: 0 });
export const list = <T extends TSchema>(item: T) => Type.Array(item, { default: [] });
export const unset = <T extends TSchema>(schema: T) => orNull(schema, { default: null });
export const group = <T extends TProperties>(properties: T) => Type.Object(properties, { default: {} });
export const table = <T extends TSchema>(value: T) =>
  Type.Unsafe<Record<string, Static<T>>>({ type: 'object', additionalProperties: value, default: {} });

/** Part of a file that people write: any key may be left out, and an unknown one is a mistake. */
export function written<T extends TProperties>(properties: T, options = {}): TObject<T> {
  const { required: _required, ...schema } = Type.Object(properties, { additionalProperties: false, ...options });
  return schema as TObject<T>;
}

/** A newer copy may add kinds of event and cause, so only their frame is checked. */
export const typed = <T>(frame = {}) => Type.Unsafe<T>(Type.Object({ type: text, ...frame }));
