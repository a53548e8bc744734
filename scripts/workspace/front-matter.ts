import matter from 'gray-matter';
import { parseYaml } from './documents.ts';
import { isObject } from './objects.ts';
import { UsageProblem } from './problem.ts';

/** Splits Markdown from its YAML front matter. gray-matter would evaluate `---js`, so it gets no engine that runs. */
export async function readFrontMatter(text: string, source: string) {
  const refuse = () => {
    throw new UsageProblem(`${source}: front matter must be YAML between two lines of "---".`);
  };
  const markdown = text.trimStart().replaceAll('\r\n', '\n');
  if (/^---(?!-)/.test(markdown) && !/^---[ \t]*(?:(ya?ml)[ \t]*)?\n(.*\n)*?---/.test(markdown)) refuse();
  const file = matter(markdown, { engines: { yaml: () => ({}), javascript: refuse } });
  const data = (await parseYaml(file.matter ?? '', source)) ?? {};
  return { data: isObject(data) ? data : refuse(), body: file.content.trim() };
}
