import type { Ecosystem } from './ecosystem.ts';

/** Linters that a project in any language may use. No file makes a folder its project. */
export const text: Ecosystem = {
  manifest: /^$/,
  programs: {
    lint: /^(?:shellcheck|shfmt(?=.* -d)|typos|yamllint|actionlint|hadolint|taplo (?:fmt|format|lint|check))/,
  },
  writers: [
    [/(?<=^(?:typos|shfmt)\b.{0,500}) (?:-w|--write-changes)\b/, ''],
    [/^taplo (?:fmt|format)(?!.*--check)/, '$& --check'],
  ],
};
