import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { detectChecks } from '../../scripts/evidence/detect.ts';
import { Problem } from '../../scripts/workspace/problem.ts';
import { scratch } from '../rig/repo.ts';

function checks(files: Record<string, string>) {
  const root = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return detectChecks(root);
}
const commands = (files) => checks(files).map((check) => check.command);
const manifest = (scripts, rest = {}) => ({ 'package.json': JSON.stringify({ scripts, ...rest }) });

test('package scripts come in the order build, typecheck, lint, test', () => {
  assert.deepEqual(checks(manifest({ test: 'a', lint: 'b', 'type-check': 'c', build: 'd', start: 'e' })), [
    { kind: 'build', command: 'npm run build' },
    { kind: 'typecheck', command: 'npm run type-check' },
    { kind: 'lint', command: 'npm run lint' },
    { kind: 'test', command: 'npm test' },
  ]);
});

test('the package manager comes from the manifest, else the lockfile', () => {
  const scripts = { test: 'a' };
  assert.deepEqual(commands({ ...manifest(scripts), 'yarn.lock': '' }), ['yarn test']);
  assert.deepEqual(commands({ ...manifest(scripts), 'bun.lock': '' }), ['bun run test']);
  assert.deepEqual(commands({ ...manifest(scripts, { packageManager: 'pnpm@9' }), 'yarn.lock': '' }), ['pnpm test']);
  assert.deepEqual(commands(manifest(scripts, { packageManager: 'echo hi@1' })), ['npm test']);
});

test('placeholders and mere hints give no check', () => {
  assert.deepEqual(commands({}), []);
  assert.deepEqual(commands(manifest({ test: 'echo "Error: no test specified" && exit 1', lint: ' ', build: 1 })), []);
  assert.deepEqual(commands({ 'pyproject.toml': '[project] # no pytest', 'tests/data.py': '' }), []);
  assert.deepEqual(commands({ Makefile: '.PHONY: test\ntest := 1\nlint: A = 1\n# build:\nall:\n\techo test: x' }), []);
});

test('a manifest reads as people save it, and a damaged one is named', () => {
  assert.deepEqual(commands({ 'package.json': '\uFEFF{\r\n// c\r\n"scripts": {"test": "a",},}' }), ['npm test']);
  for (const text of ['', '{"scripts": {"test": "a"', '[]', 'null', '{"scripts": "a"}']) {
    const named = (error) => error instanceof Problem && /package\.json is damaged/.test(error.message);
    assert.throws(() => checks({ 'package.json': text }), named, text);
  }
});

test("pytest runs in the project's own environment", () => {
  const project = { 'pyproject.toml': '[tool.pytest.ini_options]' };
  assert.deepEqual(commands({ ...project, 'uv.lock': '' }), ['uv run pytest']);
  assert.deepEqual(commands({ ...project, 'poetry.lock': '' }), ['poetry run pytest']);
  assert.deepEqual(commands({ ...project, '.venv/bin/python': '' }), ['.venv/bin/python -m pytest']);
  assert.deepEqual(commands({ 'tests/test_a.py': 'def test_a(): pass' }), ['python3 -m pytest']);
});

test('Maven and Gradle use their wrappers when they have them', () => {
  assert.deepEqual(commands({ 'pom.xml': '' }), ['mvn -B compile', 'mvn -B test']);
  assert.deepEqual(commands({ 'pom.xml': '', mvnw: '' }), ['./mvnw -B compile', './mvnw -B test']);
  assert.deepEqual(commands({ 'build.gradle.kts': '', gradlew: '' }), ['./gradlew assemble', './gradlew test']);
});

test('each ecosystem adds its checks, and Make fills only the gaps', () => {
  const files = { 'Cargo.toml': '[workspace]', 'go.mod': '', Makefile: 'test typecheck: deps\r\n\ttrue\r\n' };
  assert.deepEqual(commands(files), [
    ...['cargo build --workspace', 'go build ./...', 'make typecheck', 'go vet ./...'],
    ...['cargo test --workspace', 'go test ./...'],
  ]);
  assert.deepEqual(commands({ Makefile: 'check: ## CI=1\n\ttrue' }), ['make check']);
});
