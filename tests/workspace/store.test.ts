import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { readRecord, withLock, writeRecord } from '../../scripts/workspace/store.ts';
import { cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';
import { bundleTests } from '../tools/bundle-tests.ts';

const recordPath = () => join(scratch(), 'record.json');

test('writers in several processes lose no update', async () => {
  const path = recordPath();
  writeRecord(path, { limits: { spawns: 1 } });
  const [script] = await bundleTests(['tests/workspace/store-writer.ts']);
  const args = [script, path];
  const writer = () => promisify(execFile)(process.execPath, args, { cwd: pluginRoot, env: cleanEnv() });
  await Promise.all([writer(), writer(), writer(), writer()]);
  assert.equal(readRecord(path, 'config').limits.spawns, 81);
  assert.deepEqual(readdirSync(dirname(path)), ['record.json']);
});

test('a lock left by a crash, or by work that threw, holds nobody up', async () => {
  const path = recordPath();
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 1e9, 1e9);
  await assert.rejects(
    withLock(path, () => assert.fail('work failed')),
    /work failed/,
  );
  assert.equal(await withLock(path, () => 'done', 0), 'done');
});

test('a lock that stays held is reported', async () => {
  const path = recordPath();
  await assert.rejects(
    withLock(path, () => withLock(path, () => {}, 20)),
    /locked by another process/,
  );
});

test('a missing record is undefined', () => {
  assert.equal(readRecord(recordPath(), 'task'), undefined);
});

test('a damaged or newer record is named and kept', () => {
  const damaged = ['', '{"version":1,"id', '\0\0\0\0', 'null', '[]', '{"version":1}'].map((text) => [text, 'damaged']);
  for (const [text, cause] of [...damaged, ['{"version":2}', 'Update the plugin']]) {
    const path = recordPath();
    writeFileSync(path, text);
    assert.throws(
      () => readRecord(path, 'task'),
      ({ message }) => message.includes(path) && message.includes(cause),
    );
    assert.equal(readFileSync(path, 'utf8'), text);
  }
});
