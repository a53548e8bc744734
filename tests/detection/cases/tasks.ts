// Projects whose checks come from their tasks and manifests.
import { type Case, manifest } from './project.ts';

export const TASKS: Case[] = [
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
  ['a fixing script behind nr', manifest({ style: 'eslint .', lint: 'nr style --fix' }), ['npx --no-install eslint .']],
  [
    'a fixing script behind Wireit',
    manifest({ lint: 'wireit' }, { wireit: { lint: { command: 'gts fix' } } }),
    ['npx --no-install gts check'],
  ],
  ['a check for a clean tree', { Makefile: 'lint:\n\tgo vet ./...\n\tgit diff --exit-code' }, ['go vet ./...']],
  [
    'PDM',
    { 'pyproject.toml': '[tool.pdm.scripts]\ntest = {cmd = "pytest"}\nlint = {composite = ["isort ."]}' },
    ['isort --check .', 'pdm run test'],
  ],
  ['Poe', { 'pyproject.toml': '[tool.poe.tasks]\ntest = "pytest"', 'uv.lock': '' }, ['uv run poe test']],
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
    'a fixing loop in Make',
    { Makefile: 'lint:\n\t@$(foreach m,a b,(cd $(m) && go mod tidy) &&) true' },
    [],
    ['rewrites files'],
  ],
  ['a program that says it checks', manifest({ lint: 'eslint . && i18n-check' }), ['npm run lint']],
  ['types that are generated first', manifest({ typecheck: 'react-router typegen && tsc' }), ['npm run typecheck']],
  ['scripts in a circle', manifest({ test: 'npm run a', a: 'npm test' }), ['npm test']],
];
