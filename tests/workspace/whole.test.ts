import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { withLock, writeText } from '../../scripts/workspace/store.ts';
import { writeWhole } from '../../scripts/workspace/whole.ts';
import { cleanEnv, pluginRoot, scratch } from '../rig/repo.ts';

test('a write or an append that is cut short fails, and leaves the file as it was', () => {
  const dir = scratch();
  fs.writeFileSync(join(dir, 'file'), 'old\n');
  const script = `import { writeText } from './scripts/workspace/store.ts';
    import { appendWhole } from './scripts/workspace/whole.ts';
    for (const write of [writeText, appendWhole])
      try { write(process.argv[1], 'x'.repeat(9000)); } catch (error) { console.log(error.code); }`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, join(dir, 'file')];
  // A limit on a file's size cuts a write short as a full disk does.
  const options = { cwd: pluginRoot, env: cleanEnv({ TSX_DISABLE_CACHE: '1' }), encoding: 'utf8' } as const;
  const { stdout, stderr } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...node], options);
  assert.equal(stdout, 'EFBIG\nEFBIG\n', stderr);
  assert.equal(fs.readFileSync(join(dir, 'file'), 'utf8'), 'old\n');
  assert.deepEqual(fs.readdirSync(dir), ['file']);
});

test('a file keeps its mode, and a link to it stays a link', () => {
  const [file, link] = [join(scratch(), 'file'), join(scratch(), 'link')];
  fs.writeFileSync(file, 'old', { mode: 0o700 });
  fs.symlinkSync(file, link);
  writeWhole(link, 'new');
  assert.deepEqual([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777], ['new', 0o700]);
});

test("an update whose lock was taken writes nothing, and leaves the other's lock alone", async () => {
  const path = join(scratch(), 'file');
  const update = withLock(path, () => {
    fs.rmdirSync(`${path}.lock`);
    fs.mkdirSync(`${path}.lock`);
    fs.writeFileSync(path, 'theirs');
    writeText(path, 'ours');
  });
  await assert.rejects(update, /Another process took the lock/);
  assert.equal(fs.readFileSync(path, 'utf8'), 'theirs');
  assert.ok(fs.existsSync(`${path}.lock`));
});
