// Holds any amount of a check's output in little memory.

import { MB } from '../workspace/files.ts';

const LONGEST_LINE = 600;
const MOST_SIFTED = MB / 2;

/** How the runners' summaries begin. These are kept even when there is no more room for other lines. */
const SUMMARY = [
  /(?:#|\xe2\x84\xb9) (?:pass|fail|cancelled) \d|Tests(?: run)?:? {1,9}\d|Ran \d|OK\b|FAILED \(|test result: |ok {1,9}\t|FAIL\t/,
  /(?:={1,99} )?\d{1,9} (?:pass|fail|error|tests? |examples?,|runs,)|\[\w{4,7}\] (?:Tests run|BUILD)|BUILD SUCC|error: (?:doc)?test failed/,
];
/** How a failure's name begins, or a sign that the run stopped early. The bytes are those of ✖ ✘ ▶ ● and ⎯. */
const DETAIL = [
  /not ok \d|# Subtest: |# Error: |location: '|type: 'suite|failureType: |exitCode: |test at |\xe2(?:\x9c[\x96\x98]|\x96\xb6|\x97\x8f|\x8e\xaf)/,
  /FAIL|--- FAIL|ERROR[ :]|={1,99} short test|={70}|!!!|INTERNALERROR|_{1,99} ERROR|rspec |Test (?:Suites|Files)/,
  /Segmentation fault|Killed|Aborted|Terminated|Bail out!|FATAL ERROR|Fatal Python|Node\.js v|panic: |fatal error: |signal: /,
];

function linesThatBegin(patterns: RegExp[]): RegExp {
  const starts = patterns.map(({ source }) => source).join('|');
  // Looking ahead first passes quickly over a flood of tiny lines.
  return new RegExp(`\\n(?=..)(?: |\\x1b\\[[\\d;]{0,12}m){0,40}(?:${starts})[^\\n]{0,${LONGEST_LINE}}`, 'g');
}

const [SUMMARIES, RESULTS] = [linesThatBegin(SUMMARY), linesThatBegin([...SUMMARY, ...DETAIL])];

/** Keeps the lines that say how tests ended. It works on bytes, since decoding all the rest would be slow. */
function sieve() {
  const kept = Buffer.allocUnsafe(2 * MOST_SIFTED);
  let size = 0;
  let unfinished = '';
  return {
    add(chunk: Buffer): void {
      const text = unfinished + chunk.toString('latin1');
      const end = Math.max(text.lastIndexOf('\n'), 0);
      unfinished = text.slice(end, end + LONGEST_LINE);
      if (size === kept.length) return;
      const lines = text.slice(0, end).match(size < MOST_SIFTED ? RESULTS : SUMMARIES);
      if (lines) size += kept.write(lines.join(''), size, 'latin1');
    },
    bytes: () => kept.subarray(0, size),
    unfinished: () => Buffer.from(unfinished, 'latin1'),
    overflowed: () => size >= MOST_SIFTED,
  };
}

/** Keeps the first and the last megabyte, and the tests' results from between them. */
export function boundedOutput() {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  const middle = sieve();
  const bytes = { head: 0, tail: 0, dropped: 0 };
  return {
    add(chunk: Buffer): void {
      if (bytes.head < MB) {
        head.push(chunk);
        bytes.head += chunk.length;
        return;
      }
      tail.push(chunk);
      bytes.tail += chunk.length;
      for (let first = tail[0]; first && bytes.tail - first.length >= MB; first = tail[0]) {
        if (bytes.dropped === 0) middle.add(lastLineOf(head));
        middle.add(first);
        bytes.tail -= first.length;
        bytes.dropped += first.length;
        tail.shift();
      }
    },
    text(): string {
      if (bytes.dropped === 0) return Buffer.concat([...head, ...tail]).toString();
      const start = Buffer.concat(head);
      const wholeLines = start.subarray(0, start.length - lastLineOf(head).length);
      const gap = `\n[${bytes.dropped} bytes left out${middle.overflowed() ? '' : ", but for the tests' results"}]`;
      return Buffer.concat([wholeLines, Buffer.from(gap), middle.bytes(), middle.unfinished(), ...tail]).toString();
    },
  };
}

/** With the line break before it. Nothing, if the line is too long to matter. */
function lastLineOf(chunks: Buffer[]): Buffer {
  const end = Buffer.concat(chunks).subarray(-LONGEST_LINE);
  return end.includes('\n') ? end.subarray(end.lastIndexOf('\n')) : Buffer.alloc(0);
}
