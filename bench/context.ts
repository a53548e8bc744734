// What the plugin adds to the model's context, in words.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chat, DONE } from '../tests/rig/chat.ts';
import { brokenProject, pluginRoot } from '../tests/rig/repo.ts';
import { report } from './measure.ts';

const read = (...path: string[]) => readFileSync(join(pluginRoot, ...path), 'utf8');

function words(name: string, text: string, most: number): void {
  const count = text.split(/\s+/).filter(Boolean).length;
  report(name, `${count} words`, `${most} words`, count <= most);
}

export async function benchContext(): Promise<void> {
  const files = [
    ...readdirSync(join(pluginRoot, 'skills')).map((name) => read('skills', name, 'SKILL.md')),
    ...readdirSync(join(pluginRoot, 'agents')).map((name) => read('agents', name)),
  ];
  // A skill that only the user can invoke is not described to the model.
  const shown = files.filter((text) => !/^disable-model-invocation: true/m.test(text));
  words(
    'Context: the standing descriptions',
    shown.map((text) => /^description: (.*)/m.exec(text)?.[1]).join(' '),
    220,
  );

  const repo = brokenProject();
  const session = chat(repo);
  const { agent: opening } = await session.start();
  words('Context: the main skill', read('skills/iterating-to-completion/SKILL.md').split(/^---$/m)[2], 600);
  words('Context: the start of a task', opening, 200);
  repo.write('add.js', 'exports.add = (a, b) => a * b;\n');
  words('Context: a send-back with a failed check', (await session.stop(DONE)).agent, 200);
  words('Context: a review request for a one-line change', (await session.subagent()).brief, 250);
}
