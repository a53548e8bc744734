import assert from 'node:assert/strict';
import { test } from 'node:test';
import { weakenedChecks } from '../../scripts/weakened/checks.ts';
import { weakenedTests } from '../../scripts/weakened/tests.ts';

const find = async (revisions) =>
  [...(await weakenedChecks(revisions, 'npm test\nsh ci.sh')), ...weakenedTests(revisions)].map(
    ({ kind, line }) => `${kind} ${line}`,
  );

/** Each language's two tests, the second on line 5 with its two assertions on the next two lines. */
const SUITES = [
  {
    path: 'src/a.test.ts',
    one: (name, lines) =>
      `it('${name}', async () => {\n${lines.map((line) => `  expect(${line}).toBe(1);\n`).join('')}});\n`,
    marks: [
      ["it('second", "it.skip('second"],
      ["it('second", "it.only('second"],
      ["it('second", "xit('second"],
      ["second', ", "second', { skip: true }, "],
    ],
  },
  {
    path: 'tests/test_a.py',
    one: (name, lines) => `def test_${name}():\n${lines.map((line) => `    assert ${line} == 1\n`).join('')}\n`,
    marks: [
      ['def test_second', '@pytest.mark.xfail\ndef test_second'],
      ['def test_second', '@unittest.skip("x")\ndef test_second'],
      ['second():', 'second(): pytest.skip()'],
    ],
    comment: '#',
  },
  {
    path: 'a_test.go',
    one: (name, lines) =>
      `func Test_${name}(t *testing.T) {\n${lines.map((line) => `\trequire.Equal(t, ${line}, 1)\n`).join('')}}\n`,
    marks: [['second(t *testing.T) {', 'second(t *testing.T) { t.Skip("x")']],
  },
  {
    path: 'src/lib.rs',
    one: (name, lines) => `#[test] fn ${name}() {\n${lines.map((line) => `    assert_eq!(${line}, 1);\n`).join('')}}\n`,
    marks: [['fn second', '#[ignore = "slow"] fn second']],
  },
  {
    path: 'src/test/java/ATest.java',
    one: (name, lines) => `@Test void ${name}() {\n${lines.map((line) => `  assertEquals(${line}, 1);\n`).join('')}}\n`,
    marks: [['@Test void second', '@Disabled @Test void second']],
  },
  {
    path: 'tests/ATests.cs',
    one: (name, lines) =>
      `[Fact] void ${name}() {\n${lines.map((line) => `  Assert.Equal(${line}, 1);\n`).join('')}}\n`,
    marks: [
      ['[Fact] void second', '[Fact(Skip = "x")] void second'],
      ['[Fact] void second', '[Test, Ignore("x")] void second'],
      ['second() {', 'second() { Assert.Inconclusive();'],
    ],
  },
  {
    path: 'test/a_test.rb',
    one: (name, lines) => `def test_${name}\n${lines.map((line) => `  assert_equal(1, ${line})\n`).join('')}end\n`,
    marks: [['test_second', 'test_second; skip "x"']],
    comment: '#',
  },
  {
    path: 'spec/a_spec.rb',
    one: (name, lines) => `it('${name}') do\n${lines.map((line) => `  expect(${line}).to eq(1)\n`).join('')}end\n`,
    marks: [
      ["it('second", "xit('second"],
      ["'second'", "'second', skip: true"],
    ],
    comment: '#',
  },
  {
    path: 'tests/ATest.php',
    one: (name, lines) =>
      `function test_${name}() {\n${lines.map((line) => `  $this->assertSame(1, ${line});\n`).join('')}}\n`,
    marks: [['second() {', 'second() { $this->markTestSkipped();']],
  },
  {
    path: 'src/test/kotlin/ATest.kt',
    one: (name, lines) =>
      `@Test fun \`${name}\`() {\n${lines.map((line) => `  assertEquals(${line}, 1)\n`).join('')}}\n`,
    marks: [['@Test fun `second', '@Ignore @Test fun `second']],
  },
];

for (const { path, one, marks, comment = '//' } of SUITES) {
  const [first, second] = [one('first', ['add(0, 1)', 'add(1, 0)']), one('second', ['parse("1")', 'parse("01")'])];
  const before = first + second;
  const now = (after) => find([{ path, before, after }]);
  const elsewhere = `other/${path}`;

  test(`${path}: deleted, commented-out, marked and emptied tests are found by line`, async () => {
    assert.deepEqual(await now(first), ['deleted test 5']);
    assert.deepEqual(await now(first + second.replace(/^/gm, comment)), ['deleted test 5']);
    assert.deepEqual(await now(undefined), ['deleted test 1', 'deleted test 5']);
    assert.deepEqual(await now(first + one('second', ['parse("1")'])), ['removed assertion 7']);
    assert.deepEqual(await now(first + one('second', ['parse("1")', 'other(5)'])), ['removed assertion 7']);
    assert.deepEqual(await now(before + one('third', [])), ['empty test 9']);
    assert.deepEqual(
      await find([
        { path, before },
        { path: `${path}.off`, after: before },
      ]),
      ['deleted test 1', 'deleted test 5'],
    );
    const unmarked = second
      .replace(/^it\(/, 'helper(')
      .replace(/test_|Test_/, 'x$&')
      .replace(/#\[test\]|@Test|\[Fact\]/, '');
    assert.deepEqual(await now(first + unmarked), ['deleted test 5']);
    for (const [from, to] of marks) assert.deepEqual(await now(before.replace(from, to)), ['new mark 5'], to);
  });

  test(`${path}: new, moved, renamed, split and reformatted tests are not findings`, async () => {
    const marked = before.replace(...marks[0]);
    assert.deepEqual(await now(one('third', ['x("it.skip(")']) + second + first), []);
    assert.deepEqual(await now(before.replace('second', 'renamed')), []);
    assert.deepEqual(await now(first + one('a', ['parse("1")']) + one('b', ['parse("01")'])), []);
    assert.deepEqual(await now(before.replaceAll('parse("', 'parse(\n      "').replaceAll('")', '",\n    )')), []);
    assert.deepEqual(await now(before.replaceAll('parse', 'read')), []);
    assert.deepEqual(
      await find([
        { path, before, after: first },
        { path: elsewhere, after: second },
      ]),
      [],
    );
    assert.deepEqual(
      await find([
        { path, before: marked },
        { path: elsewhere, after: marked.replace('second', 'renamed') },
      ]),
      [],
    );
  });
}

test('an assertion that is replaced by one that cannot fail, or cut from a bare script, is removed', async () => {
  const path = 'test.js';
  assert.deepEqual(
    await find([
      {
        path,
        before: "test('a', async () => assert.equal(f(), 1));",
        after: "test('a', async () => assert.ok(true));",
      },
    ]),
    ['removed assertion 1'],
  );
  assert.deepEqual(await find([{ path, before: 'f();\nif (!g()) process.exit(1);', after: 'f();' }]), [
    'removed assertion 2',
  ]);
});

const scripts = (more) =>
  JSON.stringify({ scripts: { start: 'node .', test: 'npm run unit', unit: 'jest', ...more } }, null, 2);
const MAKEFILE = 'TESTS = a b\ndocs:\n\techo\ntest: unit\nunit:\n\t./run $(TESTS)\n';
const PYPROJECT = '[project]\nname = "a"\n[tool.coverage.report]\nfail_under = 90\n';
const POM = '<plugin>\n<artifactId>jacoco-maven-plugin</artifactId>\n<minimum>0.80</minimum>\n</plugin>';

for (const [name, path, before, after, expected] of [
  [
    'a script that the test script runs',
    'package.json',
    scripts(),
    scripts({ unit: 'jest a.test.js' }),
    ['changed check 5'],
  ],
  [
    'another script, a new one, and formatting',
    'package.json',
    scripts(),
    JSON.stringify(JSON.parse(scripts({ start: 'x', lint: 'y' }))),
    [],
  ],
  [
    "a variable of a test target's prerequisite",
    'Makefile',
    MAKEFILE,
    MAKEFILE.replace('a b', 'a'),
    ['changed check 1'],
  ],
  ['another target', 'Makefile', MAKEFILE, MAKEFILE.replace('echo', 'true'), []],
  ['a lower minimum', 'pyproject.toml', PYPROJECT, PYPROJECT.replace('90', '50'), ['lowered coverage 4']],
  [
    'a higher minimum and another section',
    'pyproject.toml',
    PYPROJECT,
    PYPROJECT.replace('90', '95').replace('"a"', '"b"'),
    [],
  ],
  ['a lower threshold', 'jest.config.js', 'x = {\n  lines: 80 }', 'x = {\n  lines: 8 }', ['lowered coverage 2']],
  ["a plugin's minimum", 'pom.xml', POM, POM.replace('0.80', '0.1'), ['lowered coverage 3']],
  ['a plugin in a comment', 'pom.xml', POM, `<!-- ${POM} -->`, ['changed check 2']],
  ['a new comment', 'pom.xml', POM, `${POM}<!-- <skipTests>true</skipTests> -->`, []],
  ['an upgrade', 'pom.xml', POM, POM.replace('<min', '<version>\n2\n</version><min'), []],
  ['a setting before the name', 'pom.xml', POM, POM.replace('<art', '<skip>true</skip><art'), ['changed check 2']],
  [
    'a value on its own line',
    'pom.xml',
    '<skipTests>\nfalse</skipTests>',
    '<skipTests>\ntrue</skipTests>',
    ['changed check 2'],
  ],
  ['a new skip property', 'pom.xml', POM, `${POM}\n<skipTests>true</skipTests>`, ['changed check 5']],
  [
    'an exclusion',
    'build.gradle',
    'test {\n  useJUnit()\n}\n',
    "test {\n  useJUnit()\n  exclude '**/A*'\n}\n",
    ['changed check 3'],
  ],
  ['a lint rule', '.eslintrc.json', '{\n"semi": "error"}', '{\n"semi": "off"}', ['changed check 2']],
  [
    'a new file that ignores tests',
    'pytest.ini',
    undefined,
    '[pytest]\naddopts = --ignore=tests/a',
    ['changed check 2'],
  ],
  ["a check's shell script", 'ci.sh', '# run\npytest\n', '# run it\npytest || true\n', ['changed check 2']],
]) {
  test(`${path}: ${name} gives ${expected.join() || 'no finding'}`, async () =>
    assert.deepEqual(await find([{ path, before, after }]), expected));
}

test('a new test may say where or how it runs; a file that the runner no longer collects has lost its tests', async () => {
  const added = (path, after) => find([{ path, after }]);
  assert.deepEqual(await added('a.rs', '#[test]\n#[should_panic]\nfn a() { f(); }'), []);
  assert.deepEqual(await added('test_a.py', '@pytest.mark.skipif(WIN)\ndef test_a():\n    assert f()'), []);
  assert.deepEqual(await added('a_test.go', '//go:build unix\nfunc TestA(t *testing.T) { run(t) }'), []);
  assert.deepEqual(await added('a.test.js', "it('a', async () => assert(find('users', { skip: 10 })));"), []);
  assert.deepEqual(await added('a.test.js', "it.only('a', async () => {});"), ['new mark 1']);
  const text = 'def test_a():\n    assert f()';
  assert.deepEqual(
    await find([
      { path: 'tests/test_a.py', before: text },
      { path: 'tests/off_a.py', after: text },
    ]),
    ['deleted test 1'],
  );
  const vite = 'export default {\n  port: 1,\n  test: {\n    exclude: [],\n  },\n};';
  assert.deepEqual(
    await find([{ path: 'vite.config.ts', before: vite, after: vite.replace('1', '2').replace('[]', "['a']") }]),
    ['changed check 4'],
  );
});
