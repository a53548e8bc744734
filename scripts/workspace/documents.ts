import type { ErrorObject } from 'ajv';
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import type { SchemaName } from '../../schemas/index.ts';
import { UsageProblem } from './problem.ts';
import { didYouMean, joined, oneLine } from './text.ts';
import { validator } from './validators.ts';

/** JSON as people save it: comments and trailing commas are fine. `source` names it in the error. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first) return value;
    const line = text.slice(0, first.offset).split('\n').length;
    const cause = text.trim() ? printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&') : 'it is empty';
    throw new UsageProblem(`${source} is not valid JSON (line ${line}: ${cause.toLowerCase()}). Correct it.`);
  }
}

export async function parseYaml(text: string, source: string): Promise<unknown> {
  const yaml = await import('yaml');
  try {
    return yaml.parse(text, { logLevel: 'error', merge: true });
  } catch (error) {
    const cause = (error as Error).message.split(':\n')[0];
    throw new UsageProblem(`${source} is not valid YAML (${cause}). Correct it.`);
  }
}

function describe({ keyword, instancePath, params, message, parentSchema, data }: ErrorObject): string {
  const place = oneLine(instancePath.slice(1).replaceAll('/', '.'));
  if (keyword === 'additionalProperties') {
    const key = oneLine(params.additionalProperty);
    const known = Object.keys(parentSchema?.properties ?? {}).filter((name) => name !== '$schema');
    return `unknown key "${place ? `${place}.` : ''}${key}".${didYouMean(key, known) || ` Known keys: ${known.join(', ')}.`}`;
  }
  const choices = keyword === 'enum' ? `: ${params.allowedValues.join(', ')}` : '';
  const rule = keyword === 'pattern' && params.pattern === '\\S' ? 'must not be blank' : message;
  const quoted =
    keyword === 'type' && /^(?:[\d.]+|true|false)$/.test(typeof data === 'string' ? data : '')
      ? ', without quotes'
      : '';
  return `${place || 'the top level'} ${rule}${choices}${quoted}.`;
}

/** What keeps `value` from fitting the schema, in words. Its defaults are filled in on the way. */
export function violations(schema: SchemaName, value: unknown): string[] {
  const validate = validator(schema);
  if (validate(value)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  return [...new Set(errors.map(describe))].slice(0, 8);
}

export function validated<T>(schema: SchemaName, value: unknown, source: string): T {
  const found = violations(schema, value);
  if (found.length > 0) throw new UsageProblem(`${source}: ${found.join(' ')}`);
  return value as T;
}

/** The places at which `value` doesn't fit the schema. */
export function misfits(schema: SchemaName, value: unknown): string[] {
  const validate = validator(schema);
  const place = ({ instancePath, params }: ErrorObject) =>
    joined('.', instancePath.slice(1).replaceAll('/', '.'), params.additionalProperty);
  return validate(value) ? [] : [...new Set(validate.errors?.map(place))];
}

/** JSON lets the last of two equal keys win without a word, which in settings could drop a check. */
export function refuseRepeatedKeys(text: string, source: string): void {
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new UsageProblem(`${source}: the key "${oneLine(key)}" is repeated on line ${line + 1}. Keep one.`);
      open.at(-1)?.add(key);
    },
  });
}
