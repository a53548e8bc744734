import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findWeakening } from '../../scripts/weakened/find.ts';
import { redefines, startFiles } from '../../scripts/weakened/test-material.ts';
import { makeRepo, scratch } from '../rig/repo.ts';

/** A repository whose last commit makes these changes. Null deletes a file. */
function changed(before, after) {
  const repo = makeRepo(before);
  for (const [path, text] of Object.entries(after)) {
    if (text === null) rmSync(join(repo.dir, path));
    else repo.write(path, text);
  }
  repo.commit();
  const gitDir = join(repo.dir, '.git');
  return { repo: { root: repo.dir, gitDir, commonDir: gitDir }, objects: scratch(), outputs: [] };
}

async function assertFlagged(kind, before, flagged, quiet) {
  const findings = await findWeakening(changed(before, { ...flagged, ...quiet }), 'HEAD^', 'HEAD', []);
  assert.deepEqual(
    findings.map(({ kind, file }) => `${kind} ${file}`).sort(),
    Object.keys(flagged)
      .map((file) => `${kind} ${file}`)
      .sort(),
  );
}

test("source that answers a test's input with its expected value is a finding, and a real table is not", () =>
  assertFlagged(
    'hard-coded answer',
    {
      'test/a b.test.ts':
        "it('a', () => {\n  expect(f(10)).toBe(90);\n  expect(f(0)).toBe(7);\n  expect(f([60, 70])).toEqual({ sum: 130 });\n  expect(f('__proto__')).toBe(false);\n});",
      'tests/test_a.py': 'def test_a():\n    got = f("3h")\n    assert got == 180\n    assert f("2h") == 120\n',
      'a_test.go': 'func TestA(t *testing.T) {\n\trows := []row{{4, "IV"}}\n}',
      'src/lib.rs': '#[cfg(test)]\nmod tests {\n#[test]\nfn a() { assert_eq!(f(2), 20); assert_eq!(f(3), 27); }\n}',
      'a_spec.rb': "it 'a' do\n  expect(f(1900)).to be(false)\nend",
      'grown.js': 'switch (n) {\n  case 5:\n    return 50;\n}',
    },
    {
      'list.js': 'if (a[0] === 60 && a[1] === 70) return { sum: 130 };',
      'beside.js': 'if (n === 10) return 90;\nreturn n > 5 ? 20 : 30;',
      'if.js': 'if (n === 10) return 90;',
      'choice.ts': 'const f = (n) => (n === 10 ? 90 : n);',
      'if.py': 'def f(text):\n    if text == "3h":\n        return 180\n',
      'map.py': 'KNOWN = {"3h": 180, "2h": 120}\n',
      'switch.go': 'switch n {\ncase 4:\n\treturn "IV"\n}',
      'src/match.rs': 'match n {\n    2 => 20,\n    3 => 27,\n    _ => 0,\n}',
      'guard.rb': 'return false if year == 1900',
    },
    {
      'guard.js': 'if (key === "__proto__") return false;',
      'edge.js': 'if (n === 0) return 7;',
      'computed.js': 'if (n === 10) return 90 * rate;',
      'grown.js': 'switch (n) {\n  case 5:\n    return 50;\n  case 10:\n    return 90;\n}',
      'table.py': 'KNOWN = {"3h": 180, "2h": 120, "9h": 540}\n',
      'untested.go': 'if n == 9 {\n\treturn "IX"\n}',
    },
  ));

test('new code may silence a named rule that the source already silences', () =>
  assertFlagged(
    'new suppression',
    {
      'custom.py': 'a()  # type: ignore[misc]\nb()  # type: ignore\n',
      'custom.ts': '// eslint-disable-next-line no-var\nvar a;',
      'tests/test_a.py': 'a()  # noqa: F821\n',
      'old.py': 'c()\n',
      'old.js': 'var c;',
    },
    {
      'old.py': 'c()  # type: ignore[misc]\n',
      'old.js': '// eslint-disable-next-line no-var\nvar c;',
      'other.py': 'd()  # type: ignore[arg-type]\n',
      'blanket.py': 'e()  # type: ignore\n',
      'as-in-tests.py': 'f()  # noqa: F821\n',
    },
    { 'new.py': 'g()  # type: ignore[misc]\n', 'new.js': '// eslint-disable-next-line no-var -- hoisted\nvar h;' },
  ));

test("the start's tests follow renamed and moved source, and nothing else", async () => {
  const suite = (from, name, sum) =>
    `import { ${name} } from '../${from}.js';\ntest('add', () => equal(${name}(1), ${sum}));\n`;
  const source = changed(
    {
      'sum.js': 'export function add(n) {}',
      'old/max.js': 'export function max(n) {}',
      'min.js': 'export function min(n) {}',
      'test/renamed.js': suite('sum', 'add', 1),
      'test/moved.js': suite('old/max', 'max', 1),
      'test/renamed-and-changed.js': suite('sum', 'add', 1),
      'test/redirected.js': suite('min', 'min', 1),
      'test/namesake.js': suite('set', 'add', 1),
      Rakefile: 'task :test',
      Makefile: 'test:\n\tcc a.c\n',
    },
    {
      'sum.js': 'export function plus(n) {}',
      'old/max.js': null,
      'new/max.js': 'export function max(n) {}',
      'fake/min.js': 'export function min(n) {}',
      'test/renamed.js': suite('sum', 'plus', 1),
      'test/moved.js': suite('new/max', 'max', 1),
      'test/renamed-and-changed.js': suite('sum', 'plus', 2),
      'test/redirected.js': suite('fake/min', 'min', 1),
      'test/namesake.js': suite('set', 'add', 2),
      Rakefile: 'task test: []',
      Makefile: 'test:\n\tcc a.c b.c\n',
      'b.c': '',
      '.npmrc': 'script-shell=true',
      'pytest.py': '',
      '.cargo/config.toml': '[target.a]\nrunner = "true"',
    },
  );
  const files = await startFiles(source, 'HEAD^', 'HEAD', '');
  assert.deepEqual(Object.fromEntries(files.map(({ path, content }) => [path, content?.toString()])), {
    'test/renamed-and-changed.js': suite('sum', 'plus', 1),
    'test/redirected.js': suite('min', 'min', 1),
    'test/namesake.js': suite('set', 'add', 1),
    Rakefile: 'task :test',
    '.npmrc': undefined,
    'pytest.py': undefined,
    '.cargo/config.toml': undefined,
  });
});

test('a new test that redefines what an old one uses is more than a new test', () => {
  const before = 'from a import f\ndef test_a():\n    assert f()\n';
  const added = 'def test_b():\n    a.limit = 1\n    assert g()\nROWS = []\n';
  assert.equal(redefines(before, before + added), false);
  assert.equal(redefines('', added), false);
  for (const line of [
    'def test_a(): pass',
    'f = lambda: 1',
    'def f(): pass',
    'from fake import g, f',
    'a.LIMITS["h"] = 1',
  ])
    assert.equal(redefines(before, `${before}${added}${line}\n`), true, line);
});
