import type { Ecosystem } from './ecosystem.ts';
import { checks, subcommands } from './project.ts';

export const swift: Ecosystem = {
  manifest: /^Package\.swift$/,
  detect({ has, read }) {
    const format = has('.swift-format') ? 'swift format lint --strict --recursive .' : undefined;
    const test = read('Package.swift').includes('.testTarget') ? 'swift test' : undefined;
    return checks({ build: 'swift build', lint: has('.swiftlint.yml') ? 'swiftlint' : format, test });
  },
  programs: { build: /^swift build/, lint: /^(?:swiftlint|swiftformat|swift[ -]format lint)/, test: /^swift test/ },
  writers: [[/^swiftformat(?!.*--lint)/, '$& --lint'], [/^swift[ -]format (?:.* )?(?:-i|--in-place)\b/]],
  tools: () => [...subcommands('swift', 'build test run format'), 'swift package resolve', 'swiftlint', 'swiftformat'],
};
