import { type Command, parse } from 'unbash';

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
