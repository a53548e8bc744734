import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { detect, installCommands, programIsMissing, toolsOf } from '../../scripts/evidence/detect.ts';
import { Problem } from '../../scripts/workspace/problem.ts';
import { scratch } from '../rig/repo.ts';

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
const manifest = (scripts, rest = {}) => ({ 'package.json': JSON.stringify({ scripts, ...rest }) });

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

const workflow = (job, on = 'pull_request') => ({
  '.github/workflows/ci.yml': JSON.stringify({ on, jobs: { main: job } }),
});
const ci = (...runs) => workflow({ steps: runs.map((run) => ({ run })) });

const value = (name) => '$'.concat(`{{ ${name} }}`);
const UNKNOWN = 'starts a program that detection does not know';
const OPTION = 'has an option that detection does not know';
const served = (image, run) => workflow({ services: { db: { image } }, steps: [{ run }] });
const VARIANT = 'is one more variant of a check that runs';

const PROJECTS: [string, Record<string, string>, string[], string[]?][] = [
  ['Deno', { 'deno.jsonc': '{"tasks": {"test": "deno test -A"}} // c' }, ['deno lint', 'deno task test']],
  ['Django', { 'manage.py': '' }, ['python3 manage.py test']],
  ['unittest', { 'tests/test_a.py': 'import unittest' }, ['python3 -m unittest discover -s tests']],
  [
    'RSpec',
    { Gemfile: 'gem "rubocop"', '.rspec': '', '.rubocop.yml': '' },
    ['bundle exec rubocop', 'bundle exec rspec'],
  ],
  [
    'Composer',
    { 'composer.json': '{"scripts": {"lint": "pint", "test": "phpunit"}}' },
    ['vendor/bin/pint --test', 'composer run test'],
  ],
  ['.NET', { 'A.sln': 'A.Tests', ...ci('dotnet test --no-build') }, ['dotnet test']],
  ['Elixir', { 'mix.exs': '', '.formatter.exs': '' }, ['mix format --check-formatted', 'mix test']],
  ['Swift', { 'Package.swift': '.testTarget(' }, ['swift build', 'swift test']],
  [
    'subfolders',
    { "it's here/package.json": '{"scripts": {"test": "jest"}}', 'examples/go.mod': '' },
    [`cd 'it'"'"'s here' && npm test`],
  ],
  ['just', { justfile: 'lint:\n  ruff check --fix .\ntest: lint\n  pytest\n' }, ['ruff check .', 'python3 -m pytest']],
  ['Taskfile', { 'Taskfile.yml': 'tasks: {test: {cmds: [go test ./...]}}' }, ['task test']],
  ['mise', { 'mise.toml': '[tasks.test]\nrun = "cargo test"' }, ['mise run test']],
  ['tox', { 'tox.ini': '[testenv:types]\ncommands =\n  mypy {posargs:src}\n', ...ci('tox -e types') }, ['mypy src']],
  [
    'nox',
    { 'noxfile.py': 'def lint(session):\n  session.run("black", "src")\n', ...ci('nox -s lint') },
    ['black --check src'],
  ],
  [
    'pre-commit',
    { '.pre-commit-config.yaml': 'repos: [{hooks: [{id: ruff, args: [--fix]}]}]', ...ci('pre-commit run -a') },
    ['ruff check .'],
    ['rewrites files'],
  ],
  ['GitLab', { '.gitlab-ci.yml': 'unit: {script: [go test -race ./...]}' }, ['go test -race ./...']],
  [
    'a build that CI never runs',
    { ...manifest({ build: 'a', test: 'jest' }), ...ci('npm ci', 'npm test', 'npm publish') },
    ['npm test'],
  ],
  ['a workflow for tags', workflow({ steps: [{ run: 'pytest' }] }, { push: { tags: ['v*'] } } as never), []],
  ['a tool in two scripts', manifest({ lint: 'eslint .', test: 'npm run lint && jest' }), ['npm test']],
  [
    'a fixing linter',
    manifest({ lint: 'eslint --fix . && prettier -w .' }),
    ['npx --no-install eslint .', 'npx --no-install prettier --check .'],
  ],
  [
    'a fixing hook',
    manifest({ pretest: 'standard --fix', test: 'mocha' }),
    ['npx --no-install standard', 'npx --no-install mocha'],
  ],
  ['a flag passed on', manifest({ style: 'eslint .', lint: 'npm run style -- --fix' }), ['npx --no-install eslint .']],
  ['a linter set to fix', { 'ruff.toml': 'fix = true', Makefile: 'lint:\n\truff check .' }, ['ruff check . --no-fix']],
  ['a formatter behind xargs', { Makefile: 'lint:\n\tgit ls-files | xargs gofmt -w' }, [], ['rewrites files']],
  [
    'a run for coverage',
    { ...manifest({ cov: 'jest --ci', test: 'jest' }), ...ci('npm run cov', 'npm test') },
    ['npm test'],
  ],
  [
    'a second runtime',
    { ...manifest({ test: 'jest' }), ...ci('npm test', 'deno test') },
    ['npm test'],
    ['needs another runtime'],
  ],
  ['a watch mode', manifest({ test: 'jest --watchAll' }), ['npx --no-install jest']],
  [
    'a fixing member',
    {
      ...manifest({ lint: 'turbo run lint', test: 'jest' }),
      'apps/a/package.json': '{"scripts": {"lint": "eslint --fix"}}',
    },
    ['npm test'],
    ['rewrites files'],
  ],
  ['a fixing shell script', { ...manifest({ lint: 'sh lint.sh' }), 'lint.sh': 'black .' }, ['black --check .']],
  [
    'a fixing prerequisite',
    { Makefile: 'F = gofmt\ntest: tidy\n\tgo test ./...\ntidy:\n\t@$(F) -w .\n' },
    ['go test ./...'],
    ['rewrites files'],
  ],
  ['a migration', manifest({ build: 'prisma migrate deploy && next build' }), [], ['deploys or publishes']],
  [
    'a service',
    { 'manage.py': '', ...workflow({ services: { db: {} }, steps: [{ run: 'python manage.py test' }] }) },
    [],
    ['needs a database'],
  ],
  ['a secret', workflow({ steps: [{ run: 'pytest', env: { KEY: value('secrets.KEY') } }] }), [], ['needs secrets']],
  [
    'a service that an action starts',
    { 'go.mod': '', ...workflow({ steps: [{ uses: 'a/redis-action@v1' }, { run: 'go test ./...' }] }) },
    ['go build ./...', 'go vet ./...'],
    ['needs a database'],
  ],
  ['tests for one service', ci('phpunit --group redis'), [], ['needs a database']],
  [
    'members whose tests need a service',
    { 'A.sln': '', 'A/A.csproj': 'Tests', ...workflow({ services: { db: {} }, steps: [{ run: 'dotnet test' }] }) },
    ['dotnet build'],
    ['needs a database'],
  ],
  [
    'a task that updates',
    { ...manifest({ 'update:all': 'node gen.js && tsc', test: 'a' }), ...ci('npm run update:all') },
    ['npm test'],
  ],
  ['a fixing script behind nr', manifest({ style: 'eslint .', lint: 'nr style --fix' }), ['npx --no-install eslint .']],
  [
    'a fixing script behind Wireit',
    manifest({ lint: 'wireit' }, { wireit: { lint: { command: 'gts fix' } } }),
    ['npx --no-install gts check'],
  ],
  ['a check for a clean tree', { Makefile: 'lint:\n\tgo vet ./...\n\tgit diff --exit-code' }, ['go vet ./...']],
  [
    'a script that may do anything',
    { 'Cargo.toml': '', 'ci/test-cache.sh': 'app cache --clear', ...ci('sh ci/test-cache.sh', 'cargo test') },
    ['cargo test --no-fail-fast'],
    [UNKNOWN],
  ],
  ['only such a script', { 'ci/test-all.sh': 'app check', ...ci('sh ci/test-all.sh') }, [], [UNKNOWN]],
  ['a script with the usual name', { 'ci/test.sh': 'app check', ...ci('sh ci/test.sh') }, ['sh ci/test.sh']],
  ['a run of a few tests', { ...manifest({ test: 'jest' }), ...ci('npx jest a.test.js') }, ['npm test'], [VARIANT]],
  [
    'a step for each version',
    {
      'composer.json': '{}',
      ...workflow({ steps: ['phpunit -c a', 'phpunit -c b'].map((run) => ({ run, if: 'matrix.php > 8' })) }),
    },
    ['vendor/bin/phpunit -c a'],
    [VARIANT],
  ],
  [
    'coverage as its only whole run',
    {
      ...manifest({ 'test:cov': 'jest', 'test:exports': 'jest exports' }),
      ...ci('npm run test:cov', 'npm run test:exports'),
    },
    ['npm run test:cov', 'npm run test:exports'],
  ],
  [
    'checks that nothing here can follow',
    {
      '.github/workflows/ci.yml':
        'on: push\njobs: {a: {uses: a/b/lint.yml@v1}, b: {steps: [{run: bazel test all}, {run: echo test}]}}',
    },
    [],
    ['is a workflow of another repository', UNKNOWN],
  ],
  [
    'values that only CI has',
    workflow({
      env: { CARGO: 'cargo' },
      steps: [
        {
          run: `$CARGO clippy ${value('matrix.flags')}\ngo test -coverprofile=$OUT/c $(go list ./...)\nshellcheck $FILE`,
        },
      ],
    }),
    ['cargo clippy', 'go test $(go list ./...)'],
    ['needs values that are set elsewhere'],
  ],
  [
    'actions that run tools',
    {
      '.github/actions/a/action.yml': JSON.stringify({ runs: { steps: [{ run: `mypy ${value('inputs.path')}` }] } }),
      ...workflow({
        steps: [
          { uses: './.github/actions/a', with: { path: 'src' } },
          { uses: 'astral-sh/ruff-action@v3', with: { args: 'format' } },
        ],
      }),
    },
    ['mypy src', 'ruff format --check .'],
  ],
  [
    'CI on its main branch only',
    workflow({ steps: [{ run: 'mypy a' }] }, { push: { branches: ['main'] } } as never),
    ['mypy a'],
  ],
  [
    'Hatch',
    {
      'hatch.toml': '[envs.a.scripts]\nstyle = "ruff check {args:.}"\nall = ["style"]\nlint = "black ."',
      ...ci('hatch run a:all', 'hatch run a:lint'),
    },
    ['hatch run a:all', 'black --check .'],
  ],
  [
    'PDM',
    { 'pyproject.toml': '[tool.pdm.scripts]\ntest = {cmd = "pytest"}\nlint = {composite = ["isort ."]}' },
    ['isort --check .', 'pdm run test'],
  ],
  ['Poe', { 'pyproject.toml': '[tool.poe.tasks]\ntest = "pytest"', 'uv.lock': '' }, ['uv run poe test']],
  [
    'tox factors',
    {
      'tox.ini': '[testenv]\ncommands =\n  !a: pytest -x\n  a: mypy a\n[testenv:py3{8,9}-b]\ncommands = pylint b',
      ...ci('tox -e $PY-a,py39-b'),
    },
    ['mypy a', 'pylint b', 'python3 -m pytest -x'],
  ],
  [
    'settings in tox',
    {
      'tox.ini':
        '[testenv]\nsetenv =\n  DB = a\n  DJANGO_SETTINGS_MODULE = b\ncommands = python -W always -m coverage run -m django test\n[testenv:flake8]\ncommands = flake8 c',
      ...ci('tox'),
    },
    ['DJANGO_SETTINGS_MODULE=b flake8 c', 'DJANGO_SETTINGS_MODULE=b python3 -m django test'],
  ],
  ['a hook from elsewhere', { '.pre-commit-config.yaml': 'repos: [{repo: a, hooks: [{id: b, entry: prettier}]}]' }, []],
  [
    'checks under other names',
    manifest({ prettier: 'prettier -c .', format: 'prettier -w .', 'lint:css': 'stylelint .' }),
    ['npm run prettier', 'npm run lint:css'],
  ],
  [
    'a second language below',
    { ...manifest({ test: 'jest' }), 'ui/package.json': '{"scripts": {"test": "a"}}', 'api/manage.py': '' },
    ['npm test', 'cd api && python3 manage.py test'],
  ],
  [
    'tests that CMake must be asked for',
    { 'CMakeLists.txt': 'project(a)\noption(A_BUILD_TESTS "" OFF)\noption(A_SYSTEM_GTEST "")\noption(NO_TESTS "")' },
    [
      'cmake -S . -B .cmake-checks -DA_BUILD_TESTS=ON && echo "*" > .cmake-checks/.gitignore && cmake --build .cmake-checks && ctest --test-dir .cmake-checks --output-on-failure',
    ],
  ],
  [
    'a folder that CI works out',
    {
      ...manifest({}),
      'src/a/pytest.ini': '',
      'src/b/package.json': '{"scripts": {"test": "jest"}}',
      ...workflow({
        defaults: { run: { 'working-directory': `src/${value('matrix.name')}` } },
        steps: [{ run: 'mypy .\nnpm test' }],
      }),
    },
    ['cd src/a && mypy .', 'cd src/b && npm test', 'cd src/a && python3 -m pytest'],
  ],
  [
    'a hook that starts a task',
    {
      Makefile: 'a:\n\tmypy b',
      '.pre-commit-config.yaml': 'repos: [{repo: local, hooks: [{entry: make a, pass_filenames: false}]}]',
      ...ci('go vet'),
    },
    ['make a', 'go vet'],
  ],
  [
    'a step for each crate',
    { 'Cargo.toml': '', ...ci(...['a', 'b', 'c', 'a -F d'].map((name) => `cargo test -p ${name}`)) },
    ['a', 'b', 'c'].map((name) => `cargo test --no-fail-fast -p ${name}`),
    [VARIANT],
  ],
  ['a linter that CI leaves out', { Makefile: 'lint:\n\tpylint a', ...ci('black --check a') }, ['black --check a']],
  [
    'a check of links',
    { ...manifest({ 'check:links': 'a' }), ...ci('npm run check:links') },
    [],
    ['may need a browser or a live service'],
  ],
  [
    'a step for each folder',
    { 'go.mod': '', ...ci('go vet', ...['a', 'b', 'c', 'c/d'].map((name) => `go test ./${name}/...`)) },
    ['go vet', 'go test ./a/...', 'go test ./b/...', 'go test ./c/...'],
    [VARIANT],
  ],
  [
    'a fixing loop in Make',
    { Makefile: 'lint:\n\t@$(foreach m,a b,(cd $(m) && go mod tidy) &&) true' },
    [],
    ['rewrites files'],
  ],
  ['a pattern rule', { Makefile: 'test-%:\n\tcargo test -F $*', ...ci('make test-all') }, ['make test-all']],
  ['a report to a public site', ci('psalm --shepherd'), ['vendor/bin/psalm'], [OPTION]],
  [
    'an unknown option with a value',
    { 'go.mod': '', ...ci('go vet', 'gotestsum --notify a') },
    ['go vet', 'go test ./...'],
    [OPTION],
  ],
  ['an option that turns on live tests', ci('pytest --run-live -x'), ['python3 -m pytest -x'], [OPTION]],
  [
    'tests tagged as live',
    { 'go.mod': '', ...ci('go vet', 'go test -tags e2e ./...') },
    ['go vet', 'go test ./...'],
    ['may need a browser or a live service'],
  ],
  [
    'an unknown program beside a linter',
    manifest({ lint: 'eslint . && crawl docs' }),
    ['npx --no-install eslint .'],
    [UNKNOWN],
  ],
  ['a program hidden in a variable', { Makefile: 'lint:\n\t$(TOOL) tidy' }, [], [UNKNOWN]],
  ['a program that says it checks', manifest({ lint: 'eslint . && i18n-check' }), ['npm run lint']],
  ...[
    ['only reads', 'readFileSync("a")', ['npm run check:a'], []],
    ['writes', 'writeFileSync("a", "")', [], [UNKNOWN]],
    ['fetches', 'await fetch(address)', [], [UNKNOWN]],
    ['goes on elsewhere', 'import { b } from "./b.js"', [], [UNKNOWN]],
  ].map(
    ([does, code, picked, reasons]) =>
      [
        `a script that ${does}`,
        { ...manifest({ 'check:a': 'node a.js' }), 'a.js': code, ...ci('npm run check:a') },
        picked,
        reasons,
      ] as never,
  ),
  [
    'SQLite in place of a service',
    { 'tests/conftest.py': 'ENGINE = "sqlite3"', ...served('postgres', 'pytest') },
    ['python3 -m pytest'],
  ],
  [
    'SQLite in a comment',
    { 'tests/conftest.py': '# ENGINE = "sqlite3"', ...served('postgres', 'pytest') },
    [],
    ['needs a database'],
  ],
  [
    'SQLite and another service',
    { 'tests/conftest.py': 'ENGINE = "sqlite3"', ...served('redis', 'pytest') },
    [],
    ['needs a database'],
  ],
  [
    'tests that skip without their service',
    {
      'composer.json': '{}',
      'phpunit.xml': '',
      'tests/A/RedisTest.php': 'markTestSkipped()',
      ...served('redis', 'phpunit --group redis'),
    },
    ['vendor/bin/phpunit'],
    ['is set up for a service'],
  ],
  [
    'tests that do not skip',
    { 'tests/test_redis.py': 'def test_a(): pass', ...served('redis', 'pytest') },
    [],
    ['needs a database'],
  ],
  [
    'a linter in a job for something else',
    { '.github/workflows/ci.yml': 'on: push\njobs: {msrv: {steps: [{run: cargo clippy}]}}' },
    ['cargo clippy'],
  ],
  [
    'a service in Travis',
    { ...manifest({ test: 'jest' }), '.travis.yml': 'language: node_js\nservices: [mongodb]' },
    [],
    ['needs a database'],
  ],
  [
    'CircleCI',
    { '.circleci/config.yml': 'jobs: {a: {steps: [checkout, {run: mypy a}, {run: {command: pytest}}]}}' },
    ['mypy a', 'python3 -m pytest'],
  ],
  [
    'a secret for an action',
    workflow({
      env: { KEY: value('secrets.KEY') },
      steps: [{ uses: 'a/cache', with: { key: value('env.KEY') } }, { run: 'pytest' }],
    }),
    ['python3 -m pytest'],
  ],
  [
    'a linter beside tests that need a service',
    { Makefile: 'all:\n\tmypy a\n\tpytest', ...served('redis', 'make all') },
    ['mypy a'],
    ['needs a database'],
  ],
  [
    'a value that only tox has',
    { 'tox.toml': '[env_run_base]\ncommands = [["pytest", "--cov", "{work_dir}", "a{/}b"]]', ...ci('tox') },
    ['python3 -m pytest a/b'],
  ],
  ['types that are generated first', manifest({ typecheck: 'react-router typegen && tsc' }), ['npm run typecheck']],
  [
    'browser tests after the others',
    manifest({ test: 'jest && playwright test' }),
    ['npx --no-install jest'],
    ['needs a browser'],
  ],
  [
    'browser tests among the targets of a workspace',
    {
      ...manifest({ test: 'nx run-many -t=test:lib,test:e2e', 'test:lib': 'nx run-many -t=test:lib' }),
      'a/package.json': '{"scripts": {"test:lib": "jest", "test:e2e": "playwright test"}}',
    },
    ['npm run test:lib'],
    ['needs a browser'],
  ],
  [
    'a test script that starts no tests',
    { ...manifest({ 'test:docs': 'crawl docs' }), ...ci('npm run test:docs') },
    [],
    [UNKNOWN],
  ],
  [
    "Maven's default goal",
    { 'pom.xml': '<defaultGoal>verify pmd:check</defaultGoal>', ...ci('mvn -e') },
    ['mvn -B verify pmd:check'],
  ],
  ["pytest's old name", ci('py.test'), ['python3 -m pytest']],
  ['an alias that migrates', { 'mix.exs': '[\n  test: ["ecto.migrate", "test"]\n]' }, [], ['needs a database']],
  ['scripts in a circle', manifest({ test: 'npm run a', a: 'npm test' }), ['npm test']],
  [
    'damaged files',
    { ...manifest({ test: 'a' }), '.github/workflows/a.yml': 'on: [push', 'mise.toml': '[', 'Taskfile.yml': '{' },
    ['npm test'],
  ],
];

for (const [name, files, expected, reasons = []] of PROJECTS) {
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
