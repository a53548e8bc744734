// Loaded by a project's own `node --test`, whose output gives no file for a test that passed. So it is plain JavaScript.
import { appendFileSync } from 'node:fs';

const { OUROBOROS_PASSING: list = '', OUROBOROS_NODE_OPTIONS: ownOptions = '' } = process.env;
// The project's tests may start a runner themselves, which must not get this reporter.
process.env.NODE_OPTIONS = ownOptions;

/** @param {string} name */
const asInTap = (name) => name.replace(/[\\#]/g, '\\$&').replaceAll('\n', '\\n');

/** @param {AsyncIterable<import('node:test/reporters').TestEvent>} events */
export default async function* passingTests(events) {
  /** @type {string[]} */
  const path = [];
  let lines = '';
  for await (const { type, data } of events) {
    if (type === 'test:start') path.splice(data.nesting, path.length, asInTap(data.name));
    if (type !== 'test:pass' || data.skip || data.todo) continue;
    const isParent = data.details.type === 'suite' || path.length > data.nesting + 1;
    if (!isParent) lines += `${[data.file, ...path].filter(Boolean).join(' > ')}\n`;
  }
  appendFileSync(list, lines);
  yield '';
}
