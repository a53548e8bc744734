import type { Output } from './output.ts';

export const output: Output = {
  noise: [
    /^(?:# +)?at .*\/rustc\/|^note: (?:run with `RUST_BACKTRACE|Some details are omitted)/,
    /^(?:Compiling|Downloading|Downloaded|Finished) |^\d+: +<?(?:__rustc|core|std|alloc|fn\(\))/,
  ],
  diagnostic: [/^error\[E\d+\]/],
  failedTest: [/^thread .* panicked at/],
  summary: [/^test result: FAILED/],
  message: (line, [next = '']) => (line.includes(' panicked at ') && line.endsWith(':') ? next : undefined),
};
