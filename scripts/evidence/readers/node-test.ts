import { has, perSummary, type Report, type ToolReader, total } from './reader.ts';

type Failures = Pick<Report, 'names' | 'parents' | 'partial'>;

const FILE = /^\S+\.[cm]?[jt]sx?$/;

/** TAP names a suite before its tests, and gives its result after theirs. */
function tapFailures(lines: string[]): Failures {
  const path: string[] = [];
  const names: string[] = [];
  let partial = false;
  let parents = 0;
  let detail: { indent: string; name: string; lines: string[] } | undefined;
  // TAP needs no block of detail after a result, so any line that isn't indented ends one.
  for (const line of [...lines, '']) {
    if (detail && line.startsWith(`${detail.indent}  `) && line !== `${detail.indent}  ...`) {
      detail.lines.push(line.slice(detail.indent.length + 2));
      continue;
    }
    if (detail) {
      const file = detail.lines.map((each) => /^location: '(.*):\d+:\d+'$/.exec(each)?.[1]).find(Boolean);
      const isSuite = detail.lines.includes("type: 'suite'");
      const isParent = detail.lines.includes("failureType: 'subtestsFailed'");
      if (isParent && !isSuite) parents++;
      if (!isParent && !isSuite) names.push(file ? `${file} > ${detail.name}` : detail.name);
      partial ||= has(detail.lines, /^exitCode: |^failureType: 'hookFailed'/);
      partial ||= isSuite && !isParent;
      detail = undefined;
    }
    const [, indent = '', opened, failed] = /^( *)(?:# Subtest: (.*)|not ok \d+ - (.*))/.exec(line) ?? [];
    const depth = indent.length >> 2;
    if (opened) path.splice(depth, path.length, opened);
    if (!failed || / # (?:TODO|SKIP)\b/.test(failed)) continue;
    detail = { indent, name: [...path.slice(0, depth), failed].join(' > '), lines: [] };
  }
  return { names, parents, partial };
}

/** The files of the failed tests, by the line that gives their result. */
function filesOfResults(lines: string[]): Map<string, string[]> {
  const files = new Map<string, string[]>();
  lines.forEach((line, at) => {
    const file = /^test at (.*):\d+:\d+$/.exec(line)?.[1];
    const result = lines[at + 1] ?? '';
    if (file && !files.has(result)) files.set(result, []);
    if (file) files.get(result)?.push(file);
  });
  return files;
}

/** The tree has each failure's suites, and the list after the summary has its file. */
function specFailures(tree: string[], files: Map<string, string[]>): Failures {
  const path: string[] = [];
  const names: string[] = [];
  let partial = false;
  let parents = 0;
  for (const line of tree) {
    const [, indent = '', mark, title = ''] = /^( *)([▶✖]) (.*)/.exec(line) ?? [];
    const depth = indent.length >> 1;
    if (mark === '▶') path.splice(depth, path.length, title);
    if (mark !== '✖' || !/ \([\d.]+ms\)$/.test(title)) continue;
    const name = title.replace(/ \([\d.]+ms\)$/, '');
    const file = files.get(line.trimStart())?.shift();
    const isParent = path[depth] === name;
    path.length = Math.min(path.length, depth);
    // A parent is in the list only when it has an error of its own, as from a hook.
    partial ||= isParent ? Boolean(file) : depth === 0 && FILE.test(name);
    if (isParent) parents++;
    else names.push([file, ...path, name].filter(Boolean).join(' > '));
  }
  return { names, parents, partial };
}

export const nodeTest: ToolReader = {
  command: /\b(?:node|tsx)\b.* --test\b|\bborp\b/,
  test: true,
  read(lines) {
    const files = filesOfResults(lines);
    return perSummary(lines, /^[#ℹ] pass \d+$/, (line, before, next) => {
      const summary = [line, ...next.slice(0, 2)].join('\n');
      const cancelled = total(summary, /^. cancelled (\d+)/m);
      const failed = total(summary, /^. fail (\d+)/m) + cancelled;
      const { partial, ...failures } = line.startsWith('#') ? tapFailures(before) : specFailures(before, files);
      const stray = has(before, /^[#ℹ] Error: .*(?:asynchronous activity|coverage)/);
      return { tests: total(line, /(\d+)/) + failed, failed, ...failures, partial: partial || stray || cancelled > 0 };
    });
  },
};
