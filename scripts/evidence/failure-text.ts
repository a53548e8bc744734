// What stays the same between two runs that fail in the same way.

import { stable } from '../stuck/similarity.ts';
import { outputLines } from './output-lines.ts';

/** Rows of progress marks, tests that passed, counts, and TAP's framing. All of these change when a test is added. */
const NO_FAILURE = [
  /^(?:\S+\.py )?[.FEsSx*]+(?: +\[ *\d+%\])?$|^collect(?:ed|ing) |^=* ?\d+ (?:passed|failed|errors?)\b.* in \d/,
  /^(?:ok|PASS|PASSED|--- PASS:|=== RUN|\?|\(pass\))\s|^[✔✓√▶] | \.\.\. ok$| PASSED\b/,
  /^(?:# Subtest: |1\.\.\d+$|---$|\.\.\.$|duration_ms: |type: '\w+'$)/,
  /^[#ℹ] (?:tests|suites|pass|skipped|todo) \d+$|^(?:Tests|Test Suites|Test Files):? +\d|^\d+ pass(?:ing)?\b/,
  /^Ran \d+ tests? |^running \d+ tests?$|^test result: ok|^Checked \d+ files? /,
];

/** Without timings, seeds and the checkout's path. */
export const steadyLines = (text: string, root: string) =>
  outputLines(text).flatMap((line) =>
    NO_FAILURE.some((pattern) => pattern.test(line.trimStart())) ? [] : stable(line.replaceAll(root, '.')),
  );

/** Without line numbers either, which any edit above them moves. */
export const failureText = (text: string, root: string) =>
  steadyLines(text, root).map((line) =>
    line
      .trim()
      .replace(/(?<=\.[A-Za-z]\w{0,9})(?::\d+(?::\d+)?|\(\d+,\d+\))|(?<=\bline |^not ok )\d+/g, '')
      .replace(/^(?:> *)?\d+(?: *[|│]|:\d+) */, ''),
  );
