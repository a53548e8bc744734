import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Reply, Wire } from './model.ts';

type Content = string | { text?: string; content?: Content; input?: object }[];
type Message = { role: string; content: Content };

function textOf(content: Content = ''): string {
  if (typeof content === 'string') return content;
  return content.map((block) => block.text ?? JSON.stringify(block.input) ?? textOf(block.content)).join('\n');
}

const transcript = (messages: Message[]) => messages.map((message) => textOf(message.content)).join('\n');
const isReply = (message: Message) => message.role === 'assistant';

function stream(response: ServerResponse, { text, tools = [], tokens = 1000 }: Reply, model: string) {
  const send = (type: string, data = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const blocks: [object, object][] = tools.map(({ name, input }) => [
    { type: 'tool_use', id: `toolu_${randomUUID()}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ]);
  if (text) {
    blocks.unshift([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ]);
  }
  const usage = { input_tokens: tokens, output_tokens: 50 };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', {
    message: { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage },
  });
  blocks.forEach(([content_block, delta], index) => {
    send('content_block_start', { index, content_block });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  });
  send('message_delta', { delta: { stop_reason: tools.length ? 'tool_use' : 'end_turn' }, usage });
  send('message_stop');
  response.end();
}

/** The Anthropic Messages API. */
export const anthropic: Wire = {
  path: '/v1/messages',

  read(body, headers) {
    const { messages, system, tools }: { messages: Message[]; system?: Content; tools?: object[] } = JSON.parse(body);
    const firstReply = messages.findIndex(isReply);
    const agent = headers['x-claude-code-agent-id'] ? 'subagent' : 'main';
    return {
      from: tools?.length ? agent : 'aside',
      system: textOf(system),
      first: transcript(firstReply < 0 ? messages : messages.slice(0, firstReply)),
      last: transcript(messages.slice(messages.findLastIndex(isReply) + 1)),
      all: transcript(messages),
    };
  },

  write(response, reply, body) {
    if (!reply.error) return stream(response, reply, JSON.parse(body).model);
    // Without this header the client retries some errors, with a growing delay.
    response.writeHead(reply.error.status, { 'content-type': 'application/json', 'x-should-retry': 'false' });
    response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message: reply.error.message } }));
  },
};
