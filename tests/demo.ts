import { styleText } from 'node:util';
import { bash, type StreamEvent, startClaude, subagent } from './rig/claude.ts';
import { brokenProject } from './rig/repo.ts';

const PROMPT = '/iterating-to-completion Make add() return the sum';
const COLOURS = { You: 'bold', Agent: 'cyan', Reviewer: 'magenta', Gate: 'yellow' } as const;

const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

function say(speaker: keyof typeof COLOURS, text: string) {
  console.log(`${paint(COLOURS[speaker], speaker.padEnd(10))}${text.trim().replaceAll('\n', `\n${' '.repeat(10)}`)}`);
  if (speaker === 'Gate' || speaker === 'You') console.log();
}

function show({ type, subtype, content = '', message, parent_tool_use_id }: StreamEvent) {
  if (subtype === 'informational') say('Gate', content.replace(/^\w+ says: /gm, ''));
  if (type !== 'assistant') return;
  for (const { text, input } of message?.content ?? []) {
    const action = input?.command ? `$ ${input.command}` : `(starts ${input?.subagent_type} in the background)`;
    say(parent_tool_use_id ? 'Reviewer' : 'Agent', text ?? paint('dim', action));
  }
}

console.log(`${paint('bold', 'ouroboros-loops in real Claude Code')}
The model is scripted: the agent's and the reviewer's words are fixed, and no key is used.
Claude Code, the gate and the tests are real. They run in a scratch repository where add() subtracts.
`);

const repo = brokenProject();
const script = {
  turns: [
    'I looked at add() and it is fine.\nIMPLEMENTATION_COMPLETE',
    bash(`echo 'exports.add = (a, b) => a + b;' > add.js`),
    'It was subtracting. I fixed it.\nIMPLEMENTATION_COMPLETE',
    subagent('reviewer', 'Review the change to add().'),
    'I am waiting for the review.',
    'The reviewer approved the fix.\nIMPLEMENTATION_COMPLETE',
  ],
  background: [
    bash('git diff'),
    'add() now returns the sum, and the test is intact.\nVERDICT: approved\nREVIEW_COMPLETE',
  ],
};
const claude = await startClaude(repo.dir, script, { onEvent: show });
say('You', PROMPT);
await claude.send(PROMPT).finally(claude.close);

const [task] = repo.json(['status']).tasks;
console.log(`${paint('bold', '$ ouroboros log')}\n${repo.cli(['log', task.id]).stdout}`);
if (task.status !== 'complete') {
  console.error(`The demo should have ended complete, but the task is ${task.status}: ${task.reason}`);
  process.exitCode = 1;
}
