// bundle.ts replaces this module with precompiled code, since loading ajv costs more than a whole hook may.
import { Ajv, type ValidateFunction } from 'ajv';
import { SCHEMAS, type SchemaName } from '../../schemas/index.ts';

export const schemaIds = Object.keys(SCHEMAS);

export const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  useDefaults: true,
  code: { source: true },
});
// A default for the whole of a document means nothing, and ajv refuses one.
for (const [id, schema] of Object.entries(SCHEMAS)) ajv.addSchema({ ...schema, default: undefined }, id);

/** A validator also fills in the defaults, in place. */
export function validator(id: SchemaName): ValidateFunction {
  return ajv.getSchema(id) as ValidateFunction;
}
