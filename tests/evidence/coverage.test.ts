import assert from 'node:assert/strict';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { lineCoverage } from '../../scripts/evidence/coverage.ts';
import { Problem } from '../../scripts/workspace/problem.ts';
import { scratch } from '../rig/repo.ts';

const path = join(scratch(), 'report');
function coverage(text: string) {
  writeFileSync(path, text);
  return lineCoverage(path);
}
const naming = (cause: RegExp) => (error) =>
  error instanceof Problem && error.message.includes(path) && cause.test(error.message);

const LINES = '<line number="1" hits="2"/><line hits="0" number="2"/>';
const XML = `<?xml version="1.0"?><coverage line-rate="0.9">
<class name="A" filename="a"><methods><method><lines>${LINES}</lines></method></methods><lines>${LINES}</lines></class>
<!-- <line number="9" hits="1"/> --><class name="B&lt;c>" filename="b"><lines>${LINES}</lines></class></coverage>`;

test('lcov records of one file are merged, line by line', async () => {
  const record = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.nat(5), fc.nat(2));
  const property = fc.asyncProperty(fc.array(record, { minLength: 1 }), async (records) => {
    const text = records.map(([file, line, hits]) => `SF:${file}\r\nDA:${line},${hits},x\r\nLF:9\r\nend_of_record\r\n`);
    const distinct = (some) => new Set(some.map(([file, line]) => file + line)).size;
    const covered = distinct(records.filter(([, , hits]) => hits > 0));
    assert.deepEqual(await coverage(`\uFEFF${text.join('')}`), { covered, total: distinct(records) });
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('lcov without line data is read from its totals', async () => {
  assert.deepEqual(await coverage('TN:\nSF:a\nLF:10\nLH:7\nend_of_record\n'), { covered: 7, total: 10 });
});

test('Cobertura is read from its totals, else its lines, else its rate', async () => {
  const totals = XML.replace('line-rate', "lines-valid='10' lines-covered='9' line-rate");
  assert.deepEqual(await coverage(totals), { covered: 9, total: 10 });
  assert.deepEqual(await coverage(XML), { covered: 2, total: 4 });
  assert.deepEqual(await coverage('<coverage line-rate="0.57"/>'), { covered: 5700, total: 10_000 });
});

test('a report that proves nothing is refused with its name and the cause', async () => {
  const reports: [string, RegExp][] = [
    [' \n', /is empty/],
    ['SF:a\nDA:1,1\nend_of_record\nSF:b\nDA:1', /truncated/],
    ['SF:a\nDA:1,1\nSF:b\nDA:1,1\nend_of_record', /truncated/],
    [XML.slice(0, -5), /truncated/],
    ['{"total": 1}', /neither/],
    ['<report name="jacoco"></report>', /neither/],
    ['<coverage><project><line num="1" count="1"/></project></coverage>', /Clover/],
    ['SF:a\nend_of_record', /no lines/],
    ['<coverage line-rate="1" lines-covered="0" lines-valid="0"/>', /no lines/],
    ['SF:a\nLF:1\nLH:2\nend_of_record', /no sense/],
    ['SF:a\nDA:1,NaN\nend_of_record', /no sense/],
  ];
  for (const [text, cause] of reports) await assert.rejects(() => coverage(text), naming(cause), text);
  await assert.rejects(() => lineCoverage(`${path}.absent`), naming(/missing/));
  truncateSync(path, 64 * 1024 * 1024 + 1);
  await assert.rejects(() => lineCoverage(path), naming(/over 64 MB/));
});

test('only real elements and attributes of a Cobertura report count, however it is written', async () => {
  const inClass = (inner) => `<coverage><class filename="a">${inner}${LINES}</class></coverage>`;
  for (const text of [
    inClass('<![CDATA[<line number="9" hits="1"/>]]>'),
    inClass('<![CDATA[<project > <!-- ]]>'),
    inClass('<method name="<init>" signature="&nbsp;"/>'),
    inClass(`<line note=" hits='5'" number="2" hits="0"/>`),
    inClass('<line number="1" hits="&#49;"/>'),
    `<!DOCTYPE coverage SYSTEM "coverage-04.dtd">${inClass('').replace('</coverage>', '</coverage\r\n>')}`,
  ]) {
    assert.deepEqual(await coverage(text), { covered: 1, total: 2 }, text);
  }
  await assert.rejects(coverage(`<coverage line-rate="0.9"><![CDATA[</coverage>]]>`), naming(/truncated/));
});
