// Projects whose checks come from CI.
import { type Case, ci, manifest, VARIANT, value, workflow } from './project.ts';

export const CI: Case[] = [
  ['.NET', { 'A.sln': 'A.Tests', ...ci('dotnet test --no-build') }, ['dotnet test']],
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
  [
    'a wrapper that only CI has on PATH',
    { ...manifest({ lint: 'eslint .', test: 'jest' }), ...ci('concurrently npm:lint npm:test') },
    ['npm run lint', 'npm test'],
  ],
  ['GitLab', { '.gitlab-ci.yml': 'unit: {script: [go test -race ./...]}' }, ['go test -race ./...']],
  [
    'a build that CI never runs',
    { ...manifest({ build: 'a', test: 'jest' }), ...ci('npm ci', 'npm test', 'npm publish') },
    ['npm test'],
  ],
  ['a workflow for tags', workflow({ steps: [{ run: 'pytest' }] }, { push: { tags: ['v*'] } } as never), []],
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
  [
    'a task that updates',
    { ...manifest({ 'update:all': 'node gen.js && tsc', test: 'a' }), ...ci('npm run update:all') },
    ['npm test'],
  ],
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
    'a step for each folder',
    { 'go.mod': '', ...ci('go vet', ...['a', 'b', 'c', 'c/d'].map((name) => `go test ./${name}/...`)) },
    ['go vet', 'go test ./a/...', 'go test ./b/...', 'go test ./c/...'],
    [VARIANT],
  ],
  ['a pattern rule', { Makefile: 'test-%:\n\tcargo test -F $*', ...ci('make test-all') }, ['make test-all']],
  [
    'a linter in a job for something else',
    { '.github/workflows/ci.yml': 'on: push\njobs: {msrv: {steps: [{run: cargo clippy}]}}' },
    ['cargo clippy'],
  ],
  [
    'CircleCI',
    { '.circleci/config.yml': 'jobs: {a: {steps: [checkout, {run: mypy a}, {run: {command: pytest}}]}}' },
    ['mypy a', 'python3 -m pytest'],
  ],
  [
    'a value that only tox has',
    { 'tox.toml': '[env_run_base]\ncommands = [["pytest", "--cov", "{work_dir}", "a{/}b"]]', ...ci('tox') },
    ['python3 -m pytest a/b'],
  ],
  [
    "Maven's default goal",
    { 'pom.xml': '<defaultGoal>verify pmd:check</defaultGoal>', ...ci('mvn -e') },
    ['mvn -B verify pmd:check'],
  ],
  ["pytest's old name", ci('py.test'), ['python3 -m pytest']],
  ['a runner that installs itself', ci('simple-phpunit install', 'simple-phpunit'), ['vendor/bin/simple-phpunit']],
  [
    'damaged files',
    { ...manifest({ test: 'a' }), '.github/workflows/a.yml': 'on: [push', 'mise.toml': '[', 'Taskfile.yml': '{' },
    ['npm test'],
  ],
];
