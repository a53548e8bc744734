/** The pattern that fits only this text. */
export const literal = (text: string) => text.replace(/[\\*]/g, '\\$&');

function partsOf(pattern: string): string[] {
  const parts = [''];
  for (const [token, escaped] of pattern.matchAll(/\\(.)|./gs)) {
    if (token === '*') parts.push('');
    else parts[parts.length - 1] += escaped ?? token;
  }
  return parts;
}

/** In a pattern, `*` is any text, and a backslash makes the next character plain. */
function fits(text: string, pattern: string): boolean {
  const [first = '', ...parts] = partsOf(pattern);
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.slice(at).endsWith(last);
}

export const fitsAny = (text: string, patterns: string[]) => patterns.some((pattern) => fits(text, pattern));
