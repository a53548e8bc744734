import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { pluginRoot } from '../rig/repo.ts';

const SKILL_KEYS = ['name', 'description', 'argument-hint', 'disable-model-invocation', 'metadata'];
const AGENT_KEYS = ['name', 'description', 'disallowedTools'];

/** A key that lost its indentation is still valid YAML, so only known keys may stand at the top. */
function frontMatter(path, name, keys) {
  const [, yaml, body] = /^---\n([\s\S]*?)\n---\n([\s\S]*)$/.exec(readFileSync(join(pluginRoot, path), 'utf8'));
  const data = parse(yaml);
  assert.deepEqual(
    Object.keys(data).filter((key) => !keys.includes(key)),
    [],
  );
  assert.equal(data.name, name);
  assert.match(data.description, /^.{10,1024}$/);
  assert.match(body, /\w/);
  return data;
}

for (const name of readdirSync(join(pluginRoot, 'skills'))) {
  test(`the skill ${name} has front matter that a host can read`, () => {
    const data = frontMatter(`skills/${name}/SKILL.md`, name, SKILL_KEYS);
    assert.equal(typeof data['argument-hint'], 'string');
    if (data['disable-model-invocation'] === true) return;
    assert.match(data.description, /^Use when /);
    for (const key of ['type', 'tier', 'trigger']) assert.match(data.metadata[key], /\w/);
  });
}

for (const file of readdirSync(join(pluginRoot, 'agents'))) {
  test(`the agent ${file} has front matter that a host can read`, () => {
    frontMatter(`agents/${file}`, basename(file, '.md'), AGENT_KEYS);
  });
}
