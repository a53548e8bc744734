// The entry that OpenCode loads. It must load without node_modules, and must never throw into the host by accident.
import { delimiter } from 'node:path';
import { PLUGIN } from '../../../workspace/plugin.ts';
import type { BusEvent, Client, Config, Part, Speaker } from './api.ts';
import { commandFolder, ensureDependencies } from './bridge.ts';
import { asTyped, Conversation, HEADLESS } from './conversation.ts';
import { configureWorker, workerHooks } from './permissions.ts';

/** Throwing is the only way to keep a command from reaching the model. */
class Answered extends Error {}

/** `opencode run` prints neither its subagents' cost nor its retries, and a supervisor needs both. */
function tellSupervisor({ type, properties: { part, status } }: BusEvent): void {
  if (!HEADLESS || !process.env.OUROBOROS_TASK) return;
  const print = (event: object) => process.stdout.write(`${JSON.stringify(event)}\n`);
  if (type === 'message.part.updated' && part?.type === 'step-finish')
    print({ type: 'ouroboros_cost', usd: part.cost, tokens: part.tokens });
  if (type === 'session.status' && status?.next)
    print({ type: 'ouroboros_retry', waitMs: status.next - Date.now(), message: status.message });
}

/** The folders that are served. A supervisor loads its own copy beside an installed one, and only one may judge. */
const shared = globalThis as { ouroborosFolders?: Set<string> };

async function server({ client, directory }: { client: Client; directory: string }) {
  shared.ouroborosFolders ??= new Set();
  // The copy that came first may be an older one, which knows nothing of this worker's permissions.
  if (shared.ouroborosFolders.has(directory)) return workerHooks;
  shared.ouroborosFolders.add(directory);
  const known = new Map<string, Promise<Conversation>>();
  /** A command waits here for its message, since only that tells which agent it is for. */
  const commands = new Map<string, { command_name: string; command_args: string }>();

  async function open(id: string): Promise<Conversation> {
    const { data } = await client.session.get({ path: { id } });
    const parent = data?.parentID ? await conversation(data.parentID) : undefined;
    return new Conversation(client, directory, id, data?.time.created, parent);
  }

  function conversation(id: string | undefined): Promise<Conversation> {
    if (typeof id !== 'string') throw new Error('it names no session');
    const found = known.get(id) ?? open(id);
    known.set(id, found);
    return found;
  }

  function guarded<Args extends unknown[]>(hook: (...args: Args) => Promise<unknown>) {
    return async (...args: Args) => {
      try {
        await hook(...args);
      } catch (error) {
        if (error instanceof Answered) throw error;
        const message = `An event was ignored: ${error instanceof Error ? error.message : error}`;
        await client.app.log({ body: { service: PLUGIN, level: 'warn', message } }).catch(() => {});
      }
    };
  }

  async function onEvent({ type, properties }: BusEvent): Promise<void> {
    tellSupervisor({ type, properties });
    if (type === 'session.status') {
      const session = await conversation(properties.sessionID);
      session.busy = properties.status?.type !== 'idle';
    } else if (type === 'session.idle') await (await conversation(properties.sessionID)).idle();
    else if (type === 'session.deleted') await (await known.get(properties.sessionID ?? ''))?.send('SessionEnd');
    else if (type === 'session.error' && properties.sessionID) {
      (await conversation(properties.sessionID)).failed(properties.error?.name ?? 'unknown');
    } else if (type === 'message.part.updated' && properties.part?.type === 'tool') {
      await (await conversation(properties.part.sessionID)).toolUpdated(properties.part);
    } else if (type === 'message.part.updated' && properties.part?.type === 'step-finish') {
      await (await conversation(properties.part.sessionID)).stepFinished(properties.part);
    }
  }

  return {
    ...workerHooks,

    config: guarded(async (config: Config) => {
      configureWorker(config);
      await ensureDependencies();
      await (await import('./catalog.ts')).register(config);
    }),

    'shell.env': guarded(async ({ sessionID }: { sessionID?: string }, { env }: { env: Record<string, string> }) => {
      if (sessionID) env.OUROBOROS_SESSION_ID = (await conversation(sessionID)).root.id;
      env.PATH = `${commandFolder()}${delimiter}${env.PATH ?? process.env.PATH}`;
    }),

    'command.execute.before': guarded(
      async (input: { command: string; sessionID: string; arguments: string }, { parts }: { parts: Part[] }) => {
        const skill = parts.find(({ text }) => text?.includes(`This skill's folder: `));
        if (!skill) return;
        const command_args = asTyped(input.arguments);
        const command_name = input.command.startsWith(`${PLUGIN}:`) ? input.command : `${PLUGIN}:${input.command}`;
        skill.synthetic = true;
        parts.unshift({ type: 'text', text: `/${input.command} ${command_args}` });
        commands.set(input.sessionID, { command_name, command_args });
      },
    ),

    'chat.message': guarded(
      async (input: { sessionID: string }, { message, parts }: { message: Speaker; parts: Part[] }) => {
        const session = await conversation(input.sessionID);
        const typed = parts.find(({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored);
        if (!typed) return;
        session.speaker = { agent: message.agent, model: message.model, variant: message.variant };
        const command = commands.get(input.sessionID);
        commands.delete(input.sessionID);
        const { agent, user, final } = await session.prompted(asTyped(typed.text ?? ''), command);
        if (final) {
          await session.postNotices();
          throw new Answered(user);
        }
        if (agent) parts.push({ ...typed, id: `${typed.id}0`, text: agent, synthetic: true });
      },
    ),

    'experimental.text.complete': guarded(
      async (input: { sessionID: string; messageID: string }, { text }: { text: string }) =>
        (await conversation(input.sessionID)).textCompleted(input.messageID, text),
    ),

    'experimental.session.compacting': guarded(
      async ({ sessionID }: { sessionID: string }, { context }: { context: string[] }) => {
        const session = await conversation(sessionID);
        session.brief = (await session.send('SessionStart', { source: 'compact' })).agent;
        if (session.brief) context.push(session.brief);
      },
    ),

    'experimental.chat.system.transform': guarded(
      async ({ sessionID = '' }: { sessionID?: string }, { system }: { system: string[] }) => {
        const brief = (await known.get(sessionID))?.brief;
        if (brief) system.push(brief);
      },
    ),

    event: guarded(({ event }: { event: BusEvent }) => onEvent(event)),

    dispose: guarded(async () => {
      shared.ouroborosFolders?.delete(directory);
      await Promise.all([...known.values()].map(async (session) => (await session).send('SessionEnd')));
    }),
  };
}

export default { id: PLUGIN, server };
