import { captured, has, listed, type ToolReader } from './reader.ts';

const ERROR = /^(?: {2})?([^\s:]+\.\w+):\d+(?::\d+:?|:) (?!(?:warning|note|info)\b)(.*)/i;
/** Warnings, quoted source, the heading of a Go package, counts, and what a package manager or Make adds. */
const HARMLESS =
  /^\s|^[^\s:]+:\d[:\d]* |^# |^\d+(?: issues?[:.])?$|^\* \w+: \d+$|^[>$] |^npm |^yarn run|^info Visit|^error Command failed|^make\S* |^level=warning|^go: downloading/;
const STOPS_EARLY =
  /: (?:fatal )?error\b|syntax ?error|parsing error|: E9\d\d|\(typecheck\)$|too many errors|: undefined: /i;

/** By default golangci-lint shows three issues with one text, and fifty from one linter. */
function mayBeCut(names: string[]): boolean {
  const reaches = (most: number, part: RegExp) => {
    const parts = captured(names, part).sort();
    return parts.some((each, at) => each === parts[at + most - 1]);
  };
  return reaches(3, /\.go: (.*\))$/) || reaches(50, /\.go: .* \((\w+)\)$/);
}

/** `file:line:column: message`, as flake8, go vet, golangci-lint and many others print it. */
export const plainErrors: ToolReader = {
  command: /\b(?:flake8|pyflakes|pycodestyle|go vet|golangci-lint|staticcheck|standard)\b/,
  test: false,
  read(lines, { command }) {
    const names = captured(lines, ERROR);
    // With no summary to compare, any line that isn't understood may be another failure.
    const unread = lines.some(
      (line, at) => !HARMLESS.test(line) && !/^\s*\^/.test(lines[at + 1] ?? '') && line !== command,
    );
    const compiles = /\bgo (?:build|install|run|test)\b/.test(command);
    return listed(names, unread || compiles || has(names, STOPS_EARLY) || mayBeCut(names));
  },
};
