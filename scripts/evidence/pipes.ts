// A pipeline's exit code is that of its last command, and /bin/sh may have no `pipefail` to change that.

import { parse, type SyntaxNode } from 'unbash';

const FILTER = /^(?:\S*\/)?(?:tee|tail|cat)$/;
const isFilter = (node: SyntaxNode) => node.type === 'Command' && FILTER.test(node.name?.text ?? '');

function pipelinesIn(node: SyntaxNode): (readonly SyntaxNode[])[] {
  if (node.type === 'Pipeline' && node.commands.length > 1) return [node.commands];
  if (node.type === 'Statement') return pipelinesIn(node.command);
  if ('commands' in node) return node.commands.flatMap(pipelinesIn);
  const hasBody = node.type === 'Subshell' || node.type === 'BraceGroup' || node.type === 'For';
  return hasBody ? pipelinesIn(node.body) : [];
}

/** The command's exit code leaves the pipeline by descriptor 3, and the filters' output goes round it by 4. */
function guarded(command: string, filters: string): string {
  const source = `{ ( ${command} ) 3>&- 4>&- && echo 0 >&3 || echo $? >&3; }`;
  const piped = `{ ${source} | { ${filters}; } >&4 3>&-; } 3>&1`;
  return `{ ouroboros_code=$( ${piped} ) && (exit "\${ouroboros_code:-1}"); } 4>&1`;
}

/** The same command line, but a pipeline that ends in `tee`, `tail` or `cat` fails if the command before them did. */
export function withHonestPipes(line: string): string {
  // A here-document's text lies outside its command, and could not be moved with it.
  if (process.platform === 'win32' || line.includes('<<')) return line;
  return pipelinesIn(parse(line)).reduceRight((text, commands) => {
    const at = commands.findLastIndex((one) => !isFilter(one));
    const [first, source, filter, last] = [commands[0], commands[at], commands[at + 1], commands.at(-1)];
    if (!first || !source || !filter || !last) return text;
    const pipeline = guarded(text.slice(first.pos, source.end), text.slice(filter.pos, last.end));
    return text.slice(0, first.pos) + pipeline + text.slice(last.end);
  }, line);
}
