// Finds the project's template for pull requests, and fills it in.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../workspace/files.ts';
import { outline } from '../workspace/markdown.ts';
import { joined } from '../workspace/text.ts';

export interface Section {
  title: string;
  body: string;
  /** The headings of a template under which it belongs. */
  fits: RegExp;
}

/** Whatever stood under one of these would read as a claim that only the author can make. */
const AUTHORS_OWN =
  /check ?list|(?:types?|kinds?) of|change type|breaking|incompatib|migration|deprecat|security|release note|change ?log|user.facing|(?:api|ui|schema|database|visual|config\w*|dependency) change|screenshot|roll ?back/i;

const SINGLE = /^pull_request_template(\.md|\.txt)?$/i;
const PLACES: [string, RegExp][] = [
  ['.github', SINGLE],
  ['.', SINGLE],
  ['docs', SINGLE],
  ['.github/PULL_REQUEST_TEMPLATE', /\.md$/],
  ['.gitlab/merge_request_templates', /^default\.md$/i],
];

export function findTemplate(root: string): string | undefined {
  const stat = (path: string) => statSync(path, { throwIfNoEntry: false });
  const [path] = PLACES.flatMap(([place, name]) => {
    const folder = join(root, place);
    const names = stat(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
    return names
      .filter((one) => name.test(one))
      .map((one) => join(folder, one))
      .filter((file) => stat(file)?.isFile());
  });
  return path && readText(path);
}

/** Keeps all of the template, ticks none of its boxes, and puts each section under its heading or else at the end. */
export function fillTemplate(template: string, sections: Section[]): string {
  const left = new Set(sections.filter(({ body }) => body));
  const { lines, sections: blocks } = outline(template);
  const filled = blocks.map(({ title: heading, start, end }) => {
    const section = AUTHORS_OWN.test(heading) ? undefined : [...left].find(({ fits }) => fits.test(heading));
    if (section) left.delete(section);
    return joined('\n\n', lines.slice(start, end).join('\n').trim(), section?.body);
  });
  const unplaced = [...left].map(({ title, body }) => joined('\n\n', title && `## ${title}`, body));
  return `${joined('\n\n', ...filled, ...unplaced)}\n`;
}
