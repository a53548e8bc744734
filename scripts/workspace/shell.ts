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
  // A word's parts are worked out on demand, so they are not among its own values.
  const { type, parts, source = outerSource } = node as { type?: string; parts?: unknown; source?: string };
  const inner = (parts ? [parts] : Object.values(node)).flatMap((child) => commandsIn(child, source));
  if (type !== 'Command') return inner;
  const { pos, end, name, args } = node as Command;
  const words = [...(name ? [name] : []), ...args].map((word) => (word.type === 'Word' ? word.value : word.text));
  return [{ text: source.slice(pos, end), words }, ...inner];
}
