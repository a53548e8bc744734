// Runs a query against GitHub's published schema, so that a query which GitHub would refuse is refused here too.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pluginRoot } from './repo.ts';

const tools = join(pluginRoot, 'tests/tools');
let graphql;
let schema;

function pageOf(all, { first, last, after }, field) {
  const size = first ?? last ?? 100;
  if (size > 100) throw new Error(`Requesting over 100 records on the ${field} connection`);
  const from = last ? Math.max(all.length - last, 0) : Number(after ?? 0);
  const nodes = all.slice(from, from + size);
  const end = from + nodes.length;
  const pageInfo = { hasNextPage: end < all.length, hasPreviousPage: from > 0, endCursor: String(end) };
  return { nodes, edges: nodes.map((node) => ({ node })), totalCount: all.length, pageInfo };
}

/** A field may be a value or a function of its arguments. One that is not modelled is empty. */
function fieldResolver(source, args, _context, { fieldName, returnType }) {
  const type = graphql.getNullableType(returnType);
  const value = typeof source[fieldName] === 'function' ? source[fieldName](args) : source[fieldName];
  if (type.name?.endsWith('Connection')) return pageOf(value ?? [], args, fieldName);
  if (value !== undefined || !graphql.isNonNullType(returnType)) return value;
  if (graphql.isListType(type)) return [];
  if (graphql.isEnumType(type)) return type.getValues()[0].value;
  if (!graphql.isScalarType(type)) return {};
  return { Int: 0, Float: 0, Boolean: false, DateTime: new Date(0).toISOString() }[type.name] ?? '';
}

export function answerQuery({ query, variables }, rootValue) {
  graphql ??= createRequire(join(tools, 'package.json'))('graphql');
  schema ??= graphql.buildClientSchema(
    JSON.parse(readFileSync(join(tools, 'node_modules/@octokit/graphql-schema/schema.json'), 'utf8')),
    { assumeValid: true },
  );
  const document = graphql.parse(query);
  // gh's own queries have names, and break rules that GitHub lets pass. Older ones ask for classic projects too.
  const ours = !document.definitions[0].name;
  const rules = ours ? graphql.specifiedRules : [graphql.FieldsOnCorrectTypeRule, graphql.KnownArgumentNamesRule];
  const errors = graphql.validate(schema, document, rules).filter(({ message }) => ours || !/project/i.test(message));
  if (errors.length > 0) return { errors };
  return graphql.execute({ schema, document, rootValue, variableValues: variables, fieldResolver });
}
