import { type Command, parse, type Redirect, type SyntaxNode } from 'unbash';

export interface SimpleCommand {
  /** As it was written, with its quotes, variables and redirections. */
  text: string;
  /** The program and its arguments, unquoted. Nothing is expanded. */
  words: string[];
}

/** The nodes of one type at any depth, outermost first, each with the text that its offsets count in. */
function nodesIn<Node>(node: unknown, wanted: string, outerSource: string): { node: Node; source: string }[] {
  if (typeof node !== 'object' || node === null) return [];
  // The parser works out nested nodes on demand, and only `toJSON` lists them all.
  const fields = (node as { toJSON?(): object }).toJSON?.() ?? node;
  const { type, source = outerSource } = fields as { type?: string; source?: string };
  const inner = Object.values(fields).flatMap((child) => nodesIn<Node>(child, wanted, source));
  return type === wanted ? [{ node: node as Node, source }, ...inner] : inner;
}

function simpleCommand({ pos, end, name, args }: Command, source: string): SimpleCommand {
  const words = [...(name ? [name] : []), ...args].map((word) => (word.type === 'Word' ? word.value : word.text));
  return { text: source.slice(pos, end), words };
}

/** Every simple command of a command line, those in groups, loops and substitutions too, outermost first. */
export const simpleCommands = (line: string): SimpleCommand[] =>
  nodesIn<Command>(parse(line), 'Command', line).map(({ node, source }) => simpleCommand(node, source));

export function redirectsToFile(line: string): boolean {
  return nodesIn<Redirect>(parse(line), 'Redirect', line).some(({ node: { operator, target } }) => {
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
    const [first] = parts;
    const pipesAGroup = first && first !== node && first.type !== 'Command';
    if (pipesAGroup) return linksOf(first, before);
    const commands = parts.flatMap((part) => (part.type === 'Command' ? simpleCommand(part, line) : []));
    return [{ commands: commands.length === parts.length ? commands : undefined, before }];
  };
  return linksOf(parse(line), ';');
}
