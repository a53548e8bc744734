import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { UsageProblem } from '../../scripts/workspace/problem.ts';
import { writableProjectPath } from '../../scripts/workspace/repo.ts';
import { readSettings, withDefaults } from '../../scripts/workspace/settings.ts';
import { makeRepo, scratch } from '../rig/repo.ts';

function read(name, content, root = scratch()) {
  writeFileSync(join(writableProjectPath(root, 'any'), '..', name), content);
  return readSettings(root);
}

const SAVED = {
  plainly: (text) => text,
  'with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'as UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};
const YAML = '---\n# ours\nchecks:\n  test: echo "é//"\n  lint:\nlimits: { iterations: 4 }\nbranch:\n';
const TEXTS = {
  'config.json': '// ours\n{\n"checks": { "test": "echo \\"é//\\"", },\n/* few */ "limits": { "iterations": 4 },\n}\n',
  'config.yaml': YAML,
  'config.yml': YAML,
};

for (const [how, save] of Object.entries(SAVED)) {
  test(`settings saved ${how} read the same in JSON and YAML`, async () => {
    const expected = withDefaults({ checks: { test: 'echo "é//"' }, limits: { iterations: 4 } });
    for (const [name, text] of Object.entries(TEXTS)) assert.deepEqual(await read(name, save(text)), expected);
  });
}

test('no file, or YAML with only comments, means the defaults', async () => {
  const defaults = await readSettings(scratch());
  assert.deepEqual([defaults.requireReview, defaults.limits.iterations], [true, 10]);
  assert.deepEqual(await read('config.yaml', '# later\n'), defaults);
});

for (const [what, name, text, message] of [
  ['a misspelt key', 'config.json', '{"requireReveiw":true}', /"requireReveiw".*Did you mean "requireReview"/],
  ['a misspelt inner key', 'config.yaml', 'limits: {iteration: 3}', /"limits.iteration".*Did you mean "iterations"/],
  ['an unheard-of key', 'config.json', '{"checks":{"e2e-suite":"x"}}', /Known keys: build/],
  ['a repeated JSON key', 'config.json', '{"checks":{"test":"a"},\n"checks":{}}', /"checks".*line 2/],
  ['a repeated inner key', 'config.json', '{"checks":{"test":"a","test":"b",}}', /"test"/],
  ['a repeated YAML key', 'config.yaml', 'model: a\nmodel: b', /unique.*line 2/],
  ['a wrong type', 'config.json', '{"requireReview":"false"}', /requireReview must be boolean/],
  ['a blank check', 'config.json', '{"checks":{"test":" "}}', /must not be blank/],
  ['a limit of 0', 'config.yaml', 'limits: {iterations: 0}', /limits.iterations must be >= 1/],
  ['a list', 'config.json', '[]', /top level must be object/],
  ['cut-off JSON', 'config.json', '{\n"checks": {', /not valid JSON \(line 2/],
  ['an empty JSON file', 'config.json', '', /empty/],
  ['YAML indented with tabs', 'config.yaml', 'checks:\n\ttest: a', /not valid YAML/],
  ['an oversized file', 'config.json', ' '.repeat(300_000), /over the limit/],
]) {
  test(`${what} is refused, naming the file`, async () => {
    await assert.rejects(read(name, text), (error) => {
      assert.match(error.message, message);
      return error instanceof UsageProblem && error.message.includes(name);
    });
  });
}

test('the same key may stand in two groups', async () => {
  await assert.rejects(read('config.json', '{"limits":{"test":1},"test":1}'), /unknown key/);
});

test('two settings files are refused', async () => {
  const root = scratch();
  await read('config.json', '{}', root);
  await assert.rejects(read('config.yaml', '', root), /Keep one/);
});

test('a blank check or coverage minimum is accepted, with a warning that names it', () => {
  const repo = makeRepo({ '.ouroboros/config.yaml': 'checks:\n  test: "true"\n  lint:\ncoverage:\n  minLines:\n' });
  const { code, stdout } = repo.cli(['start', 'Work']);
  assert.equal(code, 0);
  assert.match(stdout, /"checks.lint" is blank.*"coverage.minLines" is blank/s);
});

test('a settings file under a near name is refused by name, and other files are left alone', async () => {
  const near = ['config.jsonc', 'config.JSON', 'Config.json', 'settings.json', 'config.toml', 'config.json.txt'];
  for (const name of [...near, 'config', '../.ouroboros.json', '../ouroboros.config.yaml']) {
    const isNamed = (error) => error instanceof UsageProblem && error.message.includes(name.replace('../', ''));
    await assert.rejects(read(name, '{}'), isNamed, name);
  }
  for (const name of ['config.schema.json', 'config.json.bak', 'loop-config.json', 'state.json', '../config.json'])
    assert.deepEqual(await read(name, '{}'), withDefaults({}), name);
});
