// How tests, assertions and marks are written in a language. The patterns see code with its comments and the
// insides of its strings blanked.

export interface Language {
  /** Every file in the language. */
  source: RegExp;
  /** The files that may hold tests. */
  files: RegExp;
  /** Of those, the ones whose tests the runner collects, where that goes by name. */
  collected?: RegExp;
  /** Blocks end where their indentation does. */
  indented?: boolean;
  /** Comments in the first group, or a string. */
  lexemes: RegExp;
  /** The test's name is the first group. */
  test: RegExp;
  assertion: RegExp;
  /** Marks that stand before the test that they apply to, and marks that stand inside it. */
  markBefore: RegExp;
  markInside: RegExp;
}

export const C_COMMENT = String.raw`(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))`;
export const QUOTED = String.raw`"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'`;
export const lexemes = (...parts: string[]) => new RegExp(parts.join('|'), 'g');
export const NONE = /(?!)/g;
