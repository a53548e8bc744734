// bundle.ts replaces this module with precompiled code, since loading ajv costs more than a whole hook may.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv, type ValidateFunction } from 'ajv';
import { pluginRoot } from './plugin.ts';

export const ajv = new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, code: { source: true } });

const folder = join(pluginRoot, 'schemas');
export const schemaIds = readdirSync(folder).filter((file) => file.endsWith('.schema.json'));
for (const id of schemaIds) ajv.addSchema(JSON.parse(readFileSync(join(folder, id), 'utf8')), id);

export function validator(id: string): ValidateFunction {
  return ajv.getSchema(id) as ValidateFunction;
}
