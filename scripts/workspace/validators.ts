// bundle.ts replaces this module with precompiled code, since loading ajv costs more than a whole hook may.
import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { SCHEMAS, type SchemaName } from '../../schemas/index.ts';

export const schemaIds = Object.keys(SCHEMAS);

export function ajvWith(options: Options): Ajv {
  const made = new Ajv({ allowUnionTypes: true, useDefaults: true, code: { source: true }, ...options });
  // A default for the whole of a document means nothing, and ajv refuses one.
  for (const [id, schema] of Object.entries(SCHEMAS)) made.addSchema({ ...schema, default: undefined }, id);
  return made;
}

export const ajv = ajvWith({ allErrors: true, verbose: true });

/** A validator also fills in the defaults, in place. */
export function validator(id: SchemaName): ValidateFunction {
  return ajv.getSchema(id) as ValidateFunction;
}
