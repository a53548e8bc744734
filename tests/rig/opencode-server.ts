import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Env } from './repo.ts';

/** The real `opencode serve`. Each folder that is opened on it gets an instance of the plugin. */
export async function serveOpenCode(env: Env) {
  const child = spawn('opencode', ['serve', '--hostname', '127.0.0.1', '--port', '0'], {
    env,
    cwd: env.HOME,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let url = '';
  for await (const line of createInterface({ input: child.stdout })) {
    url = /http:\S+/.exec(line)?.[0] ?? '';
    if (url) break;
  }

  async function open(directory: string) {
    const call = (path: string, body?: object) =>
      fetch(`${url}${path}?directory=${encodeURIComponent(directory)}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json' },
        body: body && JSON.stringify(body),
      });
    const get = async (path: string) => (await call(path)).json();
    const changes = new EventEmitter();
    const events = Readable.fromWeb((await call('/event')).body);
    events.on('data', () => changes.emit('change')).on('error', () => {});
    const { id } = await (await call('/session', {})).json();
    const messages = () => get(`/session/${id}/message`);
    const notices = async () =>
      (await messages()).flatMap(({ parts }) => parts.filter((part) => part.ignored).map((part) => part.text));
    return {
      id,
      get,
      messages,
      notices,
      post: (action: string, body = {}) => call(`/session/${id}/${action}`, body),
      /** Resolves once the plugin has shown the user such a notice. */
      async shown(pattern: RegExp) {
        for (;;) {
          const changed = once(changes, 'change');
          if ((await notices()).some((text) => pattern.test(text))) return;
          await changed;
        }
      },
    };
  }

  return { open, close: () => child.kill('SIGKILL') };
}
