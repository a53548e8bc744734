/** In a pattern, `*` is any text. */
function fits(text: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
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
