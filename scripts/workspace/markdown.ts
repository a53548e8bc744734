import MarkdownIt from 'markdown-it';

/** A heading and what follows it up to the next. Lines count from 0, and `end` is the first line after it. */
export interface MarkdownSection {
  /** 1 to 6, or 0 for the text before the first heading. */
  level: number;
  title: string;
  start: number;
  bodyStart: number;
  end: number;
}

// Only blocks are read, and parsing what is inside them would double the time.
const parser = new MarkdownIt({ html: true }).disable('inline');

/** The text's lines, and sections that cover them all. A heading inside a quote or a list starts none. */
export function outline(text: string): { lines: string[]; sections: MarkdownSection[] } {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const tokens = parser.parse(lines.join('\n'), {});
  const headings = tokens.flatMap(({ type, level, tag, map }, i) =>
    type === 'heading_open' && level === 0 && map
      ? { level: Number(tag.slice(1)), title: tokens[i + 1]?.content ?? '', start: map[0], bodyStart: map[1] }
      : [],
  );
  if (headings[0]?.start !== 0) headings.unshift({ level: 0, title: '', start: 0, bodyStart: 0 });
  return { lines, sections: headings.map((one, i) => ({ ...one, end: headings[i + 1]?.start ?? lines.length })) };
}

export interface Checkbox {
  text: string;
  checked: boolean;
  /** The line that holds the box, from 0. */
  line: number;
}

/** The task-list items. A box in code, in a comment or in a quote is none. */
export function checkboxes(text: string): Checkbox[] {
  const tokens = parser.parse(text.replace(/^\uFEFF/, ''), {});
  let quotes = 0;
  return tokens.flatMap(({ type, nesting, content, map }, i) => {
    if (type.startsWith('blockquote_')) quotes += nesting;
    const box = type === 'inline' && tokens[i - 2]?.type === 'list_item_open' && /^\[([ xX])\]\*?\s/.exec(content);
    if (!box || !map || quotes > 0) return [];
    return { text: content.slice(box[0].length).trim(), checked: box[1] !== ' ', line: map[0] };
  });
}

export interface Block {
  type: string;
  /** The characters that open it, such as `##` or a fence's backticks. */
  markup: string;
  /** The text of a heading, or what is inside code. */
  content: string;
  /** How many lists and quotes it is in. */
  depth: number;
  start: number;
  end: number;
}

/** The headings, code and HTML of a text, by line. */
export function blocks(text: string): Block[] {
  const tokens = parser.parse(text, {});
  return tokens.flatMap(({ type, markup, content, level, map }, i) => {
    if (!map || !['heading_open', 'fence', 'code_block', 'html_block'].includes(type)) return [];
    const inside = type === 'heading_open' ? (tokens[i + 1]?.content ?? '') : content;
    return { type, markup, content: inside, depth: level, start: map[0], end: map[1] };
  });
}
