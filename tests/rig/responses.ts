import { randomUUID } from 'node:crypto';
import type { Wire } from './model.ts';

type Item = { type: string; role?: string; content?: { text?: string }[]; arguments?: string; output?: unknown };

const textOf = (item: Item) =>
  item.content?.map(({ text }) => text).join('\n') ??
  item.arguments ??
  (typeof item.output === 'string' ? item.output : JSON.stringify(item.output));
const transcript = (items: Item[]) => items.map(textOf).join('\n');
const isReply = ({ role, type }: Item) => role === 'assistant' || type === 'function_call';

/** OpenAI's Responses API, as Codex uses it. A tool name may be `namespace.name`. */
export const responses: Wire = {
  path: '/v1/responses',

  read(body, headers) {
    const {
      input,
      instructions = '',
      tools,
    }: { input: Item[]; instructions?: string; tools?: object[] } = JSON.parse(body);
    const firstReply = input.findIndex(isReply);
    const agent = headers['x-openai-subagent'] ? 'subagent' : 'main';
    return {
      from: tools?.length ? agent : 'aside',
      system: instructions,
      first: transcript(firstReply < 0 ? input : input.slice(0, firstReply)),
      last: transcript(input.slice(input.findLastIndex(isReply) + 1)),
      all: transcript(input),
    };
  },

  write(response, { text, tools = [], error, tokens = 1000 }) {
    if (error) return void response.writeHead(error.status).end(JSON.stringify({ error: { message: error.message } }));
    const send = (type: string, data: object) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    const add = (item: object) => send('response.output_item.done', { item });
    const id = randomUUID();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send('response.created', { response: { id } });
    if (text) add({ type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text }] });
    for (const tool of tools) {
      const [name, namespace] = tool.name.split('.').reverse();
      add({ type: 'function_call', call_id: randomUUID(), name, namespace, arguments: JSON.stringify(tool.input) });
    }
    send('response.completed', {
      response: { id, usage: { input_tokens: tokens, output_tokens: 50, total_tokens: tokens + 50 } },
    });
    response.end();
  },
};
