import { type Command, parse, type Redirect, type SyntaxNode } from 'unbash';

export interface SimpleCommand {
  /** As it was written, with its quotes, variables and redirections. */
  text: string;
  /** The program and its arguments, unquoted. Nothing is expanded. */
  words: string[];
}

/** Every simple command of a command line, those in groups, loops and substitutions too, outermost first. */
export const simpleCommands = (line: string): SimpleCommand[] => commandsIn(parse(line), line);

function commandsIn(node: unknown, outerSource: string): SimpleCommand[] {
  if (typeof node !== 'object' || node === null) return [];
  // The parser works out nested nodes on demand, and only `toJSON` lists them all.
  const fields = (node as { toJSON?(): object }).toJSON?.() ?? node;
  const { type, source = outerSource } = fields as { type?: string; source?: string };
  const inner = Object.values(fields).flatMap((child) => commandsIn(child, source));
  if (type !== 'Command') return inner;
  const { pos, end, name, args } = node as Command;
  const words = [...(name ? [name] : []), ...args].map((word) => (word.type === 'Word' ? word.value : word.text));
  return [{ text: source.slice(pos, end), words }, ...inner];
}

function redirectsIn(node: unknown): Redirect[] {
  if (typeof node !== 'object' || node === null) return [];
  const fields = (node as { toJSON?(): object }).toJSON?.() ?? node;
  const inner = Object.values(fields).flatMap(redirectsIn);
  return (fields as { type?: string }).type === 'Redirect' ? [node as Redirect, ...inner] : inner;
}

export function redirectsToFile(line: string): boolean {
  return redirectsIn(parse(line)).some(({ operator, target }) => {
    const joinsStreams = operator === '>&' && /^(?:\d+|-)$/.test(target?.value ?? '');
    return operator.includes('>') && !joinsStreams && target?.value !== '/dev/null';
  });
}

export interface Link {
  /** The commands of one pipeline. Undefined for a loop or a condition. */
  commands?: SimpleCommand[];
  /** The operator after it. */
  before: '&&' | '||' | ';';
}

/** A command line as the pipelines that it runs one after another. */
export function chainOf(line: string): Link[] {
  const linksOf = (node: SyntaxNode, before: Link['before']): Link[] => {
    const list = (nodes: readonly SyntaxNode[], operators: readonly Link['before'][] = []) =>
      nodes.flatMap((each, at) => linksOf(each, at === nodes.length - 1 ? before : (operators[at] ?? ';')));
    if (node.type === 'Script' || node.type === 'CompoundList') return list(node.commands);
    if (node.type === 'AndOr') return list(node.commands, node.operators);
    if (node.type === 'Statement') return linksOf(node.command, before);
    if (node.type === 'Subshell' || node.type === 'BraceGroup') return linksOf(node.body, before);
    const parts = node.type === 'Pipeline' ? node.commands : [node];
    if (parts[0] && parts[0] !== node && parts[0].type !== 'Command') return linksOf(parts[0], before);
    const plain = parts.every(({ type }) => type === 'Command');
    return [{ commands: plain ? parts.flatMap((part) => commandsIn(part, line).slice(0, 1)) : undefined, before }];
  };
  return linksOf(parse(line), ';');
}
