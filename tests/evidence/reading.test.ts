import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { readRun } from '../../scripts/evidence/reading.ts';
import { scratch } from '../rig/repo.ts';

/** Each holds a command, and what the real tool printed for an invented project in /project. */
const RECORDINGS = 'tests/evidence/recordings';

function recorded(name) {
  const [first = '', ...lines] = readFileSync(join(RECORDINGS, `${name}.txt`), 'utf8').split('\n');
  return { command: first.slice(2), output: lines.join('\n') };
}
const outputOf = (...names) => names.map((name) => recorded(name).output).join('');

function projectWith(files: Record<string, string> = {}) {
  const root = scratch();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}
const scripts = (all) => ({ 'package.json': JSON.stringify({ scripts: all }) });
const EMPTY = projectWith();

const read = (command, output, root = EMPTY) =>
  readRun({ kind: 'test', command }, output.replaceAll('/project', root), root);
const replay = (name) => read(recorded(name).command, recorded(name).output);

const NODE = ['cart.test.mjs > cart > rounds', 'cart.test.mjs > tax > rounds', 'cart.test.mjs > parent > child'];
const PYTEST = ['test_rounds[a - b]', 'TestTax::test_rounds', 'TestTax::test_saved'].map((id) => `test_cart.py::${id}`);
const CARGO = ['tests::rounds (--lib)', 'rounds (--test tax)', 'src/lib.rs - one (--doc)'];
const GO = ['shop/cart TestRounds/up', 'shop/tax TestRounds'];
const unit = (name, subtest = '') => `${name} (test_cart.Cart.${name})${subtest}`;

const FAILED_TESTS: Record<string, [number | undefined, number, string[]]> = {
  'node-tap': [5, 4, NODE],
  'node-spec': [5, 4, NODE],
  'node24-tap': [5, 4, NODE],
  'node24-spec': [5, 4, NODE],
  jest: [5, 2, ['cart.test.js › cart › rounds', 'cart.test.js › tax › rounds']],
  vitest: [5, 2, ['cart.test.js > cart > rounds', 'cart.test.js > tax > rounds']],
  mocha: [3, 2, ['cart > rounds', 'tax > rounds']],
  ava: [3, 2, ['tax › rounds', 'cart › rounds']],
  pytest: [5, 3, PYTEST],
  'pytest-q': [5, 3, PYTEST],
  'pytest-v': [5, 3, PYTEST],
  unittest: [5, 4, [unit('test_saved'), unit('test_each', ' (n=1)'), unit('test_each', ' (n=2)'), unit('test_rounds')]],
  go: [undefined, 2, GO],
  'go-v': [3, 2, GO],
  'cargo-all': [4, 3, CARGO],
  'cargo-quiet': [4, 3, CARGO],
  maven: [3, 2, ['CartTest.rounds', 'CartTest.saved']],
  gradle: [3, 2, ['shop.CartTest > rounds', 'shop.CartTest > saved']],
  rspec: [3, 2, ['spec/cart_spec.rb: cart is expected to eq 3', 'spec/cart_spec.rb: cart rounds']],
  minitest: [3, 2, ['CartTest#test_rounds', 'CartTest#test_saved']],
};

test("each runner's output gives its counts and the names of its failing tests", async () => {
  for (const [name, [tests, failedTests, names]] of Object.entries(FAILED_TESTS)) {
    const failures = names.map((each) => ({ name: each, test: true }));
    const { passing: _, ...shown } = await replay(name);
    assert.deepEqual(shown, { tests, failedTests, failures, whole: true }, name);
  }
});

const TSC = [
  "b/a.ts: TS2322: Type 'string' is not assignable to type 'number'.",
  "b/a.ts: TS2304: Cannot find name 'c'.",
];
const RUFF = ['a.py: I001 Import block is un-sorted or un-formatted', 'a.py: F401 `os` imported but unused'];
const ERRORS = {
  eslint: ["src/a.js: 'total' is not defined no-undef", "src/a.js: 'total' is not defined no-undef"],
  'eslint-warnings': ["src/a.js: 'spare' is assigned a value but never used no-unused-vars"],
  biome: ['b/a.ts: lint/suspicious/noDebugger This', 'b/a.ts: lint/suspicious/noDoubleEquals Using', 'b/a.ts: format'],
  xo: ['a.js: total is not defined. no-undef'],
  tsc: TSC,
  'tsc-pretty': TSC,
  prettier: ['src/a.js: not formatted'],
  ruff: RUFF,
  'ruff-concise': RUFF,
  'ruff-format': ['a.py: not formatted'],
  black: ['a.py: not formatted'],
  flake8: ["a.py: F401 'os' imported but unused", 'a.py: E222 multiple spaces after operator'],
  mypy: ['a.py: Incompatible types in assignment'],
  'go-vet': ['tax/tax.go: fmt.Printf format %d has arg "a" of wrong type string'],
  golangci: ['tax/tax.go: printf: fmt.Printf format'],
  clippy: ['src/lib.rs: unneeded `return` statement'],
  rustfmt: ['src/lib.rs: not formatted'],
  rubocop: ['a.rb: Style/FrozenStringLiteralComment: Missing', 'a.rb: Style/StringLiterals: Prefer'],
};

test('lint, type and format errors are read by file and message, without the warnings', async () => {
  const root = projectWith({ 'src/lib.rs': '' });
  for (const [name, starts] of Object.entries(ERRORS)) {
    const { failures, ...rest } = await read(recorded(name).command, outputOf(name), root);
    assert.deepEqual(rest, { tests: undefined, failedTests: 0, whole: true }, name);
    const seen = failures.map((each, at) => !each.test && each.name.slice(0, starts[at]?.length));
    assert.deepEqual(seen, starts, name);
  }
});

const ALL = readdirSync(RECORDINGS).map((file) => file.replace('.txt', ''));
const named = (pattern) => ALL.filter((name) => pattern.test(name));

test('a run that stopped early or failed for a second reason is not whole', async () => {
  for (const name of named(/-(?:bail|load|hook|coverage|unhandled|panic|compile|syntax|cut)$|^cargo$/)) {
    const { command, output } = recorded(name);
    assert.equal((await read(command, output)).whole, false, name);
    // The tool's settings may hold the flag.
    const root = projectWith({ '.mocharc.json': name === 'mocha-bail' ? '{ "bail": true }' : '{}' });
    assert.equal((await read(command.replace(/ --bail( 1)?| -xq/, ''), output, root)).whole, false, name);
  }
});

test('a gap, a crash or output that no reader knows is not whole', async () => {
  for (const trouble of ['[812 bytes left out]', 'Segmentation fault']) {
    assert.equal((await read('jest', `${trouble}\n${outputOf('jest')}`)).whole, false, trouble);
  }
  assert.equal((await read('flake8', `${outputOf('flake8')}Traceback (most recent call last):`)).whole, false);
  assert.deepEqual(await read('./check', 'all 5 passed'), {
    tests: undefined,
    failedTests: 0,
    failures: [],
    whole: false,
  });
});

test("a build tool that skips the project's other parts is not whole", async () => {
  const cases: [string, string, Record<string, string>][] = [
    ['maven', 'mvn -q test', { 'pom.xml': '<module>tax</module>' }],
    ['maven', 'mvn verify', {}],
    ['gradle', 'gradle test', { 'settings.gradle': "include 'tax'" }],
    ['gradle', 'gradle check', {}],
    ['clippy', 'cargo clippy', { 'src/lib.rs': '', 'src/main.rs': '' }],
    ['rspec', 'rspec', { '.rspec': '--fail-fast' }],
  ];
  for (const [name, command, files] of cases) {
    assert.equal((await read(command, outputOf(name), projectWith(files))).whole, false, command);
  }
});

test('known failures, retries and the output of a nested runner are no failed tests', async () => {
  for (const name of named(/-pass$/)) {
    for (const nested of ['', ...Object.keys(FAILED_TESTS).map((each) => outputOf(each))]) {
      const { tests = 0, failedTests } = await read(recorded(name).command, nested + outputOf(name));
      assert.deepEqual([tests > 0, failedTests], [true, 0], name);
    }
  }
  assert.equal((await read('pytest || pytest --lf', outputOf('pytest', 'unittest-pass'))).failedTests, 0);
});

test('failed tests are counted when the command loses their exit code', async () => {
  assert.equal((await read('pytest | cat', outputOf('pytest'))).failedTests, 3);
  for (const first of ['pytest;', 'pytest | cat &&', 'pytest || true;']) {
    assert.equal((await read(`${first} vitest`, outputOf('pytest', 'vitest-pass'))).failedTests, 3, first);
  }
});

test('failed tests are counted in a loop, and in what a filter has left of a summary', async () => {
  const loop = (body) => read(`for d in a b; do ${body}; done`, outputOf('pytest', 'pytest-pass'));
  assert.equal((await loop('pytest $d')).failedTests, 3);
  assert.equal((await loop('pytest && break')).failedTests, 0);
  for (const [name, kept] of [
    ['node-tap', /^# (?:fail|cancelled)/],
    ['node-spec', /^ℹ (?:tests|fail)/],
    ['node-spec', /failing tests/],
    ['mocha', /failing/],
    ['unittest', /^FAILED/],
    ['go', /^--- FAIL/],
    ['go', /^FAIL$/],
    ['cargo-all', /^error: \d/],
  ] as const) {
    const { command, output } = recorded(name);
    const left = output
      .split('\n')
      .filter((line) => kept.test(line))
      .join('\n');
    assert.ok((await read(`${command} | tail`, left)).failedTests > 0, `${name} ${kept}`);
    assert.equal((await read(command, left)).failedTests, 0, name);
  }
  assert.equal((await read('node --test | tail -5', '# fail 0\n# cancelled 0')).failedTests, 0);
});

test('a runner that says that it ran no tests gives zero, unless another may have run some', async () => {
  for (const name of named(/-none$/)) assert.equal((await replay(name)).tests, 0, name);
  assert.equal((await read('jest && ./browser-tests', outputOf('jest-none'))).tests, undefined);
});

test('a chain is whole only when its last step is the one that failed', async () => {
  const chains: [string, Record<string, string>][] = [
    ['eslint . && jest', {}],
    ['cd . && (eslint . && CI=1 npx jest) && echo done', {}],
    ['npm test', scripts({ test: 'npm run lint && jest', lint: 'eslint .' })],
    ['yarn test', scripts({ pretest: 'eslint .', test: 'jest' })],
    ['pnpm run lint', scripts({ lint: 'eslint .', postlint: 'jest' })],
    ['npm t', scripts({ test: 'run-s test:*', 'test:lint': 'eslint .', 'test:unit': 'jest' })],
    ['npm --prefix web test', { 'web/package.json': '{"scripts":{"test":"eslint . && jest"}}' }],
    ['make test', { Makefile: 'RUN = jest\ntest:\n\t@eslint .\n\t$(RUN)\n' }],
    ['make', { Makefile: 'all: lint unit\nlint:\n\teslint .\nunit: ; jest\n' }],
    ['make lint unit', { Makefile: 'lint:\n\teslint .\nunit:\n\tjest\n' }],
    ['sh check.sh', { 'check.sh': 'set -eu\neslint .\njest\n' }],
    ['sh -c "eslint . || { echo no; exit 1; }; jest"', {}],
  ];
  for (const [command, files] of chains) {
    const root = projectWith(files);
    assert.equal((await read(command, outputOf('eslint'), root)).whole, false, command);
    assert.equal((await read(command, outputOf('jest'), root)).whole, true, command);
  }
  assert.equal((await read('pytest a && pytest b', outputOf('pytest'))).whole, false);
  assert.equal((await read('pytest a && pytest b', outputOf('pytest-none', 'pytest'))).whole, true);
  assert.equal((await read('node first.js && node second.js', outputOf('node-tap'))).whole, false);
});

test('steps that cannot be listed may hide anything', async () => {
  const root = projectWith({
    ...scripts({ lint: 'spell "a && b"', loop: 'npm run loop' }),
    Makefile: 'lint:\n\tspell\n',
  });
  for (const command of ['npm run loop', 'make absent', 'pnpm -r test', 'tox', 'for f in *; do spell $f; done']) {
    assert.equal((await read(command, outputOf('jest'), root)).whole, false, command);
  }
});

test('noise, colours, line endings, timings, seeds and line numbers change no reading', async () => {
  const noise = fc.array(fc.constantFrom('', '> shop@1.0.0 test', 'npm warn config old', 'make: Entering directory'));
  const variation = [
    fc.constantFrom(...ALL),
    noise,
    fc.boolean(),
    fc.boolean(),
    fc.integer({ min: 1, max: 9999 }),
  ] as const;
  await fc.assert(
    fc.asyncProperty(...variation, async (name, extra, colours, crlf, number) => {
      const { command, output } = recorded(name);
      const varied = output.replace(/\d+(?=(?:\.\d+)? ?m?s\b)|(?<=seed |\(line |\.[a-z]{2,4}[:(])\d+/g, `${number}`);
      const lines = [...extra, ...varied.split('\n'), ...extra];
      const text = lines.map((line) => (colours ? `\u001b[31m${line}\u001b[0m` : line)).join(crlf ? '\r\n' : '\n');
      assert.deepEqual(await read(command, text), await replay(name));
    }),
    { seed: 1, numRuns: 400 },
  );
});
