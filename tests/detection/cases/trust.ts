// Projects with commands that are unknown, or that may need a service.
import { type Case, ci, manifest, OPTION, served, UNKNOWN, value, workflow } from './project.ts';

export const TRUST: Case[] = [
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
    'a script that may do anything',
    { 'Cargo.toml': '', 'ci/test-cache.sh': 'app cache --clear', ...ci('sh ci/test-cache.sh', 'cargo test') },
    ['cargo test --no-fail-fast'],
    [UNKNOWN],
  ],
  ['only such a script', { 'ci/test-all.sh': 'app check', ...ci('sh ci/test-all.sh') }, [], [UNKNOWN]],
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
    'a check of links',
    { ...manifest({ 'check:links': 'a' }), ...ci('npm run check:links') },
    [],
    ['may need a browser or a live service'],
  ],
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
    'a service in Travis',
    { ...manifest({ test: 'jest' }), '.travis.yml': 'language: node_js\nservices: [mongodb]' },
    [],
    ['needs a database'],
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
  ['an alias that migrates', { 'mix.exs': '[\n  test: ["ecto.migrate", "test"]\n]' }, [], ['needs a database']],
];
