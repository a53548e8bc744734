import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { detect, installCommands, programIsMissing, toolsOf } from '../../scripts/detection/detect.ts';
import { Problem } from '../../scripts/workspace/problem.ts';
import { scratch } from '../rig/repo.ts';
import { CI } from './cases/ci.ts';
import { ci, manifest } from './cases/project.ts';
import { TASKS } from './cases/tasks.ts';
import { TRUST } from './cases/trust.ts';

function project(files: Record<string, string>) {
  const root = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}
const checks = async (files) => (await detect(project(files))).checks;
const commands = async (files) => (await checks(files)).map((check) => check.command);

test('package scripts come in the order build, typecheck, lint, test', async () => {
  assert.deepEqual(await checks(manifest({ test: 'a', lint: 'b', 'type-check': 'c', build: 'd', start: 'e' })), [
    { kind: 'build', command: 'npm run build' },
    { kind: 'typecheck', command: 'npm run type-check' },
    { kind: 'lint', command: 'npm run lint' },
    { kind: 'test', command: 'npm test' },
  ]);
});

test('the package manager comes from the manifest, else the lockfile', async () => {
  const scripts = { test: 'a' };
  assert.deepEqual(await commands({ ...manifest(scripts), 'yarn.lock': '' }), ['yarn test']);
  assert.deepEqual(await commands({ ...manifest(scripts), 'bun.lock': '' }), ['bun run test']);
  assert.deepEqual(await commands({ ...manifest(scripts, { packageManager: 'pnpm@9' }), 'yarn.lock': '' }), [
    'pnpm test',
  ]);
  assert.deepEqual(await commands(manifest(scripts, { packageManager: 'echo hi@1' })), ['npm test']);
});

test('placeholders and mere hints give no check', async () => {
  assert.deepEqual(await commands({}), []);
  assert.deepEqual(
    await commands(manifest({ test: 'echo "Error: no test specified" && exit 1', lint: ' ', build: 1 })),
    [],
  );
  assert.deepEqual(await commands({ 'pyproject.toml': '[project] # no pytest', 'tests/data.py': '' }), []);
  assert.deepEqual(
    await commands({ Makefile: '.PHONY: test\ntest := 1\nlint: A = 1\n# build:\nall:\n\techo test: x' }),
    [],
  );
});

test('a manifest reads as people save it, and a damaged one is named', async () => {
  assert.deepEqual(await commands({ 'package.json': '\uFEFF{\r\n// c\r\n"scripts": {"test": "a",},}' }), ['npm test']);
  for (const text of ['', '{"scripts": {"test": "a"', '[]', 'null', '{"scripts": "a"}']) {
    const named = (error) => error instanceof Problem && /package\.json is damaged/.test(error.message);
    await assert.rejects(checks({ 'package.json': text }), named, text);
  }
});

test("pytest runs in the project's own environment", async () => {
  const pytest = { 'pyproject.toml': '[tool.pytest.ini_options]' };
  assert.deepEqual(await commands({ ...pytest, 'uv.lock': '' }), ['uv run pytest']);
  assert.deepEqual(await commands({ ...pytest, 'poetry.lock': '' }), ['poetry run pytest']);
  assert.deepEqual(await commands({ ...pytest, '.venv/bin/python': '' }), ['.venv/bin/python -m pytest']);
  assert.deepEqual(await commands({ 'tests/test_a.py': 'def test_a(): pass' }), ['python3 -m pytest']);
});

test('Maven and Gradle use their wrappers when they have them', async () => {
  assert.deepEqual(await commands({ 'pom.xml': '' }), ['mvn -B compile', 'mvn -B test']);
  assert.deepEqual(await commands({ 'pom.xml': '', mvnw: '' }), ['./mvnw -B compile', './mvnw -B test']);
  assert.deepEqual(await commands({ 'build.gradle.kts': '', gradlew: '' }), ['./gradlew assemble', './gradlew test']);
});

test('each ecosystem adds its checks, and Make fills only the gaps', async () => {
  const files = { 'Cargo.toml': '[workspace]', 'go.mod': '', Makefile: 'test typecheck: deps\r\n\ttrue\r\n' };
  assert.deepEqual(await commands(files), [
    ...['cargo build --workspace', 'go build ./...', 'make typecheck', 'go vet ./...'],
    ...['cargo test --workspace --no-fail-fast', 'go test ./...'],
  ]);
  assert.deepEqual(await commands({ Makefile: 'check: ## CI=1\n\ttrue' }), ['make check']);
});

for (const [name, files, expected, reasons = []] of [...TASKS, ...CI, ...TRUST]) {
  test(`a project with ${name} gets its harmless checks`, async () => {
    const { checks, notVerified } = await detect(project(files));
    assert.deepEqual([checks.map(({ command }) => command), notVerified.map(({ why }) => why)], [expected, reasons]);
  });
}

test('a task that only lints is no test, whatever its name', async () => {
  const files = {
    ...manifest({ 'test:a': 'eslint .', 'test:b': 'xo && node test/b.js' }),
    ...ci('npm run test:a', 'npm run test:b'),
  };
  assert.deepEqual(
    (await checks(files)).map(({ kind }) => kind),
    ['lint', 'test'],
  );
});

test('the package where the task began is checked too', async () => {
  const root = project({
    ...manifest({ test: 'a' }),
    'yarn.lock': '',
    'web/package.json': '{"scripts": {"test": "b"}}',
    'web/src/a.js': '',
  });
  const { checks } = await detect(root, join(root, 'web/src'));
  assert.deepEqual(
    checks.map(({ command }) => command),
    ['yarn test', 'cd web && yarn test'],
  );
});

test('no text in a CI or runner file stops detection or brings in a rewriting command', async () => {
  const pieces = [
    'test:',
    'lint:',
    '\n',
    '\n\t',
    '\n  ',
    'eslint --fix .',
    'make test',
    'just lint',
    ' && ',
    '$(',
    '"',
    '[',
    'cd ..',
    '\0',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
  const holds = async (text) => {
    const found = await commands({ Makefile: text, justfile: text, 'mise.toml': text, 'go.mod': '', ...ci(text) });
    assert.ok(
      found.includes('go test ./...') && !found.some((command) => /--fix( |$)/.test(command)),
      found.join('\n'),
    );
  };
  await fc.assert(fc.asyncProperty(texts, holds), { seed: 1, numRuns: 60 });
});

test('a missing program is seen through the script that starts it', async () => {
  const files = manifest({ lint: 'oxlint .', build: 'node build.js' });
  const missing = (more, command) => programIsMissing(project({ ...files, ...more }), { kind: 'lint', command });
  assert.equal(await missing({}, 'npm run lint'), true);
  assert.equal(await missing({}, 'npx --no-install oxlint'), true);
  assert.equal(await missing({}, 'vendor/bin/pint --test'), true);
  assert.equal(await missing({ 'node_modules/.bin/oxlint': '' }, 'npm run lint'), false);
  assert.equal(await missing({}, 'npm run build'), false);
});

test("a worker gets the project's tools, less those that publish or migrate", async () => {
  const scripts = { format: 'prettier -w .', out: 'npm publish', all: 'npm run out', 'db:reset': 'a', deploy: 'b' };
  const tools = await toolsOf(project({ ...manifest(scripts), 'Cargo.toml': '' }));
  assert.deepEqual(
    tools.filter((tool) => /^npm run|^(npm|cargo)( publish)?$/.test(tool)),
    ['npm run format'],
  );
  for (const tool of ['node', 'npx', 'npm install', 'cargo test']) assert.ok(tools.includes(tool), tool);
});

test('an npm project with no lockfile is installed at its top, and gains none', async () => {
  const needy = '{"devDependencies":{"uvu":"0.5.4"}}';
  const files = { '.git': '', 'package.json': needy, 'ui/package.json': needy };
  assert.deepEqual(await installCommands(project(files)), ['npm install --no-package-lock']);
});

test('dependencies come from each lockfile, unchanged', async () => {
  assert.deepEqual(await installCommands(project(manifest({}))), []);
  const files = {
    ...manifest({}),
    'pnpm-lock.yaml': '',
    'ui/package.json': '{}',
    'api/pyproject.toml': '',
    'api/uv.lock': '',
  };
  assert.deepEqual(await installCommands(project(files)), [
    'pnpm install --frozen-lockfile',
    'cd api && uv sync --frozen',
  ]);
});
