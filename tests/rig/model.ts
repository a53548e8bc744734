import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';

/** A request to the model, whichever API carried it. */
export interface ModelRequest {
  /** `aside` is the host's own housekeeping, such as titles and summaries. */
  from: 'main' | 'subagent' | 'aside';
  model: string;
  /** The size of the whole request, with its system prompt and tools. */
  bytes: number;
  system: string;
  /** What came before the model's first reply: for a subagent, its brief. */
  first: string;
  /** What came since the model's last reply. */
  last: string;
  /** The whole conversation. */
  all: string;
}

export interface Reply {
  text?: string;
  tools?: { name: string; input: object }[];
  /** The size of the context that the reply reports. A large one makes the host compact. */
  tokens?: number;
  error?: { status: number; message: string };
}

type Answer = string | Reply;
export type Turn = Answer | Promise<Answer> | ((request: ModelRequest) => Answer | Promise<Answer>);

export interface Script {
  /** The main conversation. */
  turns?: Turn[];
  /** Other conversations. The first route that matches answers; a string is looked for in `first`. */
  routes?: { match: string | ((request: ModelRequest) => boolean); turns: Turn[] }[];
}

/** One provider's HTTP API. */
export interface Wire {
  path: string;
  read(body: string, headers: IncomingHttpHeaders): Omit<ModelRequest, 'model' | 'bytes'>;
  write(response: ServerResponse, reply: Reply, body: string): void;
}

/** Serves a script on loopback. A request that the script has no answer to gets an HTTP error and joins `faults`. */
export async function startModel(wire: Wire, script: Script) {
  const main = [...(script.turns ?? [])];
  const routes = (script.routes ?? []).map(({ match, turns }) => ({
    matches: typeof match === 'string' ? (request: ModelRequest) => request.first.includes(match) : match,
    turns: [...turns],
  }));
  const requests: ModelRequest[] = [];
  const faults: unknown[] = [];

  async function answer(request: ModelRequest): Promise<Answer> {
    if (request.from === 'aside') return '<summary>ok</summary>';
    requests.push(request);
    const turns = routes.find((route) => route.matches(request))?.turns ?? (request.from === 'main' ? main : []);
    const turn = turns.shift();
    if (turn === undefined)
      throw new Error(`The script has no turn for this ${request.from} request:\n${request.last}`);
    return typeof turn === 'function' ? turn(request) : turn;
  }

  const server = createServer(async (incoming, response) => {
    if (incoming.url?.split('?')[0] !== wire.path) return void response.writeHead(404).end();
    let body = '';
    try {
      body = await readBody(incoming);
      const reply = await answer({
        ...wire.read(body, incoming.headers),
        model: JSON.parse(body).model,
        bytes: Buffer.byteLength(body),
      });
      wire.write(response, typeof reply === 'string' ? { text: reply } : reply, body);
    } catch (fault) {
      faults.push(fault);
      wire.write(response, { error: { status: 400, message: 'The script failed.' } }, body);
    }
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    faults,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
