import type { Task } from '../task/record.ts';
import { joined, someOf } from '../workspace/text.ts';
import { projectTools } from './permissions.ts';

const OPENING = 'You are working unattended: nobody will answer a question. Carry this task through.';

/** What a worker is told before its brief. */
export async function opening(task: Task): Promise<string> {
  const all = await projectTools(task);
  // The same tools by their paths would crowd out the project's scripts.
  const tools = all.filter((tool) => !all.includes(tool.replace(/^\S*\//, '')) || !/^\S*\//.test(tool));
  return joined(' ', OPENING, tools.length > 0 && `The project's own tools are: ${someOf(tools, 60)}.`);
}
