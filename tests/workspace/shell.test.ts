import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { quote } from 'shlex';
import { simpleCommands } from '../../scripts/workspace/shell.ts';

const textsOf = (line: string) => simpleCommands(line).map(({ text }) => text);

test('a command line is split at its operators, and nowhere else', () => {
  const lines: [string, string[]][] = [
    ["go test -run 'A|B'", ["go test -run 'A|B'"]],
    ['node -e "a(); b() && c()" | tee out', ['node -e "a(); b() && c()"', 'tee out']],
    ['find . -exec lint {} \\; || true', ['find . -exec lint {} \\;', 'true']],
    ['CI=1 npm test 2>&1 # a; b', ['CI=1 npm test 2>&1']],
    ['(cd web && npm test)\nmake', ['cd web', 'npm test', 'make']],
    ['for f in a b; do lint $f; done', ['lint $f']],
    ['test -z "$(gofmt -l . | head)"', ['test -z "$(gofmt -l . | head)"', 'gofmt -l .', 'head']],
    ['lint `git ls-files`', ['lint `git ls-files`', 'git ls-files']],
    ['', []],
  ];
  for (const [line, texts] of lines) assert.deepEqual(textsOf(line), texts, line);
});

test('quoted words come back as they were, whatever they hold', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a |&;\n\'"\\$`()#<>') });
  const commands = fc.array(fc.array(word, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(commands, fc.constantFrom('&&', '||', '|', ';', '\n'), (all, operator) => {
    const expected = all.map((args) => ({ text: ['run', ...args].map(quote).join(' '), words: ['run', ...args] }));
    assert.deepEqual(simpleCommands(expected.map(({ text }) => text).join(operator)), expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
