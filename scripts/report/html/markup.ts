// The only way to make markup. Whatever is put into a template becomes text, unless a template made it.
import { redacted } from '../../workspace/secrets.ts';
import { printable } from '../../workspace/text.ts';

class Html {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Html };

type Part = Html | string | number | false | null | undefined | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Html || typeof part === 'number') return String(part);
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  return part ? redacted(printable(part)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`) : '';
}

/** An attribute's value must be in quotes, and must be no address. */
export const html = (literals: TemplateStringsArray, ...parts: Part[]) =>
  new Html(literals.map((literal, index) => literal + sourceOf(parts[index])).join(''));
