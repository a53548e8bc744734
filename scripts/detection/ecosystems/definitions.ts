// The parts of project files that define what a check does.

export interface Definition {
  name: string;
  line: number;
  text: string;
  /** It is shell commands, not settings. */
  isScript?: boolean;
}

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;
const CHECK_NAME = /^(?:pre|post)?(?:test|lint|build|check|verify|coverage|type-?check|types|tsc)s?$/;
const wordsOf = (text: string) => new Set(text.match(/[\w.][\w:.*-]*/g));

export const isEntry = (name: string, commands: string) => CHECK_NAME.test(name) || wordsOf(commands).has(name);

export function found(text: string, pattern: RegExp): Definition[] {
  return [...text.matchAll(pattern)].map(({ 0: whole, 1: name = '', index }) => ({
    name: name.trim(),
    line: lineAt(text, index),
    text: whole,
  }));
}

/** Those with a check's name or named in a command, and those that they name in turn. */
export function reachable(all: Definition[], commands: string): Definition[] {
  const reached = new Set(all.filter(({ name }) => isEntry(name, commands)));
  for (const { name, text } of reached) {
    const words = [...wordsOf(text.replace(/:(?=\s)/g, ' ')), `pre${name}`, `post${name}`];
    const named = (other: string) =>
      words.some((word) => word === other || (word.endsWith(':*') && other.startsWith(word.slice(0, -1))));
    for (const other of all) if (named(other.name)) reached.add(other);
  }
  return [...reached].map((one) => ({ ...one, isScript: true }));
}

/** The sections of a TOML or INI file that have one of these names. */
export const sections = (names: RegExp) => (text: string) =>
  found(text, /^\[{1,2}([^\]\n]+)\].*(?:\n(?!\[).*)*/gm).filter(({ name }) => names.test(name));

export const script = (text: string): Definition[] => [{ name: '', line: 1, text, isScript: true }];
export const whole = (text: string): Definition[] => [{ name: '', line: 1, text }];
