import { joined } from '../../../workspace/text.ts';
import { bareMessage, type Output, plainMessage } from '../output.ts';

export const output: Output = {
  noise: [
    /^npm (?:ERR!|error|warn|WARN|notice)|^> @?[^\s@]+@\S+ \S|^ELIFECYCLE|^yarn run v|^info Visit |^error Command failed with exit/,
    /^(?:# +)?(?:at |❯ ).*(?:node_modules|\(<anonymous>\)|\(index \d)|\bnode:[a-z_/]+:\d|^Node\.js v/,
    /^new Promise |^Array\.\w+ \(<|^async Promise\.all|^throw (?:new AssertionError\(obj\)|err(?:or)?);$/,
    /^(?:# Subtest|TAP version|1\.\.\d|▶)|# SKIP\b|^error: \|-$|^[#ℹ] (?:suites|cancelled|skipped|todo|duration_ms) /,
    /^(?:duration_ms|failureType|type|operator|generatedMessage|diff|stack|signal|name):|^code: 'ERR_(?:ASSERTION|TEST)/,
  ],
  diagnostic: [/^\S+ (?:lint\/|assist\/|parse\b|format\b).*━|^\d+:\d+ +error /],
  failedTest: [/^not ok \d(?!.*# TODO)|^✖ .*\([\d.]+ms\)$|^● (?!Console)|^FAIL .* > /],
  summary: [/^[#ℹ] fail [1-9]|^Tests:? .*failed/],
  misleads(line, after) {
    // Biome's warnings have the same heading as its errors.
    if (line.endsWith('━')) return /^[!⚠iℹ] /.test(after[0] ?? '');
    // When a test file crashes, node:test says only this; the cause is in what the file printed.
    return /^(?:not ok \d|✖ .*ms\)$)/.test(line) && after.some((each) => each.endsWith("'test failed'"));
  },
  message(line, after) {
    const [next = ''] = after;
    if (line.startsWith('not ok')) {
      const error = after.find((each) => !/^(?:location|exitCode):/.test(each)) ?? '';
      return joined(': ', line.replace(/^not ok \d+(?: -)? ?/, ''), error.replace(/^error: ['"](.*)['"]$/, '$1'));
    }
    if (/^(?:● |✖ .*ms\)$)/.test(line)) return joined(': ', line.slice(2).replace(/ \([\d.]+ms\)$/, ''), next);
    if (/^FAIL .* > /.test(line) && next) return plainMessage(next);
    return line.endsWith('━') ? joined(' ', bareMessage(line).split(' ', 1)[0], next.replace(/^[×✖] /, '')) : undefined;
  },
};
