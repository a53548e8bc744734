import './isolate.ts';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { runCheck } from '../../scripts/evidence/run-check.ts';
import { secretValuesIn } from '../../scripts/workspace/secret-values.ts';
import { isRedactionOf, redacted, redactedData, secretsInFile } from '../../scripts/workspace/secrets.ts';
import { makeRepo, pluginRoot, scratch } from '../rig/repo.ts';

const PASSWORD = 'Zq7x"p@ss/é\\Zq7x';
const LINES = ['Zq7x'.repeat(8), 'x7qZ'.repeat(8)];
Object.assign(process.env, {
  DB_PASSWORD: PASSWORD,
  SIGNING_KEY: LINES.join('\n'),
  PGPASSWORD: 'postgres',
  APP_SECRET: 'complete',
  GOOGLE_APPLICATION_CREDENTIALS: pluginRoot,
  GIT_CONFIG_KEY_0: 'safe.directory',
});

test('a value is found as it is, as JSON, in a URL and wrapped', () => {
  const values = fc.string({ unit: 'grapheme', minLength: 8, maxLength: 40 }).map((text) => `a1${text}1a`);
  const isFound = (value) => {
    const [{ pattern }] = secretValuesIn({ API_TOKEN: value });
    const json = JSON.stringify(value);
    const spellings = [value, json, JSON.stringify(json), encodeURIComponent(value), value.replace('1', '\n  # 1')];
    return spellings.every((text) => text.search(pattern) >= 0);
  };
  fc.assert(fc.property(values, isFound), { seed: 1, numRuns: 100 });
});

test('a value is redacted, and so is each line of a key', () => {
  assert.equal(redacted(JSON.stringify({ password: PASSWORD })), '{"password":"[redacted]"}');
  assert.equal(redacted(LINES.map((line) => `log: ${line}`).join('\n')), 'log: [redacted]\nlog: [redacted]');
  assert.equal(redacted('login with postgres.'), 'login with [redacted].');
});

test('paths, commands, ids and names stay whole', () => {
  const text = `${pluginRoot} safe.directory ouroboros/fix-postgres postgres.test.js postgresql`;
  assert.equal(redacted(text), text);
  const data = { id: 'postgres', commands: [`db ${PASSWORD}`], names: ['uses postgres'], status: 'complete' };
  assert.deepEqual(redactedData({ ...data, notes: [PASSWORD] }), { ...data, notes: ['[redacted]'] });
});

test('a title is recognised in a shell that lacks the variable', () => {
  assert.ok(isRedactionOf('Use [redacted] (new)', 'Use mariadb11 (new)'));
  assert.ok(!isRedactionOf('Use [redacted] (new)', 'Drop mariadb11 (new)'));
});

test('a file holds a secret only if the value is no ordinary word', () => {
  assert.deepEqual(secretsInFile(`postgres is complete: ${PASSWORD}`), [PASSWORD]);
});

test("a check's result and log hold no value, and its command and test names are whole", async () => {
  const { dir } = makeRepo({
    'a.test.js': `require('node:test')('uses postgres', () => { throw new Error(process.env.DB_PASSWORD); });`,
  });
  const check = { kind: 'test', command: 'DB=postgres node --test' } as const;
  const { result, named } = await runCheck(check, { root: dir, logs: scratch(), timeoutMs: 60_000 });
  assert.match(named.join(), /uses postgres/);
  assert.doesNotMatch(JSON.stringify(result) + readFileSync(result.log, 'utf8'), /Zq7x/);
  assert.equal(redacted(`Run ${check.command}`), `Run ${check.command}`);
});
