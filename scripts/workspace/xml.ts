/** A streaming parser that reads on past what is malformed, such as an entity that it doesn't know. */
export async function xmlParser() {
  const { default: sax } = await import('sax');
  const parser = sax.parser(true);
  parser.onerror = () => parser.resume();
  return parser;
}
