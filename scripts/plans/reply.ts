// Takes the plan out of a planner's reply.

import { UsageProblem } from '../workspace/problem.ts';

const ADVICE = 'Put the whole plan in one fence that opens with ````markdown and closes with ````, and use no other.';

function fencesIn(lines: string[]) {
  return lines.flatMap((line, at) => {
    const [, indent = '', mark, info = ''] = /^( *)(`{3,}(?!`)|~{3,}(?!~))([^`]*)$/.exec(line) ?? [];
    return mark ? [{ at, indent: indent.length, mark, info: info.trim() }] : [];
  });
}

/** Models nest fences of the same length, which Markdown would take for the end. Where the end is in doubt, we ask. */
export function splitReply(reply: string): { plan: string; rest: string[] } {
  const lines = reply.split(/\r?\n/);
  const fences = fencesIn(lines);
  const opening = fences.find(({ info }) => /^(?:markdown|md)$/i.test(info)) ?? fences[0];
  if (!opening) throw new UsageProblem(`The reply has no Markdown fence. ${ADVICE}`);

  let nested: string | undefined;
  for (const fence of fences.filter(({ at }) => at > opening.at)) {
    const closes = (mark: string) => !fence.info && fence.mark.startsWith(mark);
    if (nested) nested = closes(nested) ? undefined : nested;
    else if (!closes(opening.mark) || fence.indent > opening.indent) nested = fence.mark;
    else if (fence !== fences.at(-1)) throw new UsageProblem(`It is unclear which fence ends the plan. ${ADVICE}`);
    else {
      const margin = new RegExp(`^ {0,${opening.indent}}`);
      const inside = lines.slice(opening.at + 1, fence.at).map((line) => line.replace(margin, ''));
      return {
        plan: `${inside.join('\n').trim()}\n`,
        rest: [...lines.slice(0, opening.at), ...lines.slice(fence.at + 1)],
      };
    }
  }
  throw new UsageProblem(`The plan's fence is never closed. ${ADVICE}`);
}
