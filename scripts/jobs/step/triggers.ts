export interface Scope {
  files?: number;
  lines?: number;
  /** Each a path, or `path: what will change`. */
  paths?: string[];
  newDependency?: boolean;
  breaking?: boolean;
}

const amount = (text: string, pattern: RegExp) => Number(pattern.exec(text)?.[1]?.replaceAll(',', '')) || undefined;

/** The scope that was given, filled in from what the description itself says. */
export function scopeOf(description: string, given: Scope = {}): Scope {
  return {
    paths: given.paths ?? [],
    files: given.files ?? (given.paths?.length || amount(description, /(\d[\d,]{0,8})\+? files\b/i)),
    lines: given.lines ?? amount(description, /(\d[\d,]{0,8})\+? (?:lines|LOC)\b/i),
    newDependency: given.newDependency || /(?<!\bno )\bnew (?:external )?dependenc/i.test(description),
    breaking: given.breaking || /(?<!\bnon-|\bno )\bbreaking (?:API )?change/i.test(description),
  };
}

/** Which of the six signs of a job too large for the main checkout are met. */
export function triggersMet(description: string, scope: Scope): string[] {
  const { files = 0, lines = 0, paths = [], newDependency, breaking } = scope;
  const keyword = /\b(?:(?:re-?)?architect\w*|re-?design\w*|migrat\w+|restructur\w+)/i.exec(description)?.[0];
  const named = (paths.length > 0 ? paths.join(' ') : description).match(/\S{0,200}SKILL\.md/g);
  const skills = Math.max(new Set(named).size, amount(description, /(\d{1,4})\+? SKILL\.md/) ?? 0);
  const met = [
    files >= 8 && `files to be modified >= 8 (${files})`,
    lines >= 300 && `estimated lines of change >= 300 (${lines})`,
    keyword && `cross-cutting concern keyword (${keyword.toLowerCase()})`,
    newDependency && 'new external dependency',
    breaking && 'breaking API change',
    skills >= 3 && `modifies 3+ SKILL.md files (${skills})`,
  ];
  return met.filter((trigger) => typeof trigger === 'string');
}
