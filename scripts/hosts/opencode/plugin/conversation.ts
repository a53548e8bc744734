// One OpenCode session, as the hook events that the gate understands.
import { readSignals } from '../../../gate/signals.ts';
import type { Answer, Payload, Prompt } from '../../event.ts';
import type { Client, Message, Part, Speaker } from './api.ts';
import { callHook } from './bridge.ts';
import { toast, whileJudging } from './toasts.ts';

/** `opencode run` exits at the first idle, and has no screen for a toast. */
export const HEADLESS = process.argv.slice(2).find((arg) => !arg.startsWith('-')) === 'run';

/** `opencode run` puts quotes around each argument that has a space. */
export function asTyped(text: string): string {
  return HEADLESS
    ? text.replace(/^"((?:[^"\\ ]|\\.)* (?:[^"\\]|\\.)*)"(?= --|$)/s, (_, inner) => inner.replaceAll('\\"', '"'))
    : text;
}

const MESSAGES_READ = 1000;

const textOf = (parts: Part[]) => parts.flatMap(({ type, text }) => (type === 'text' && text ? [text] : [])).join('\n');

export class Conversation {
  /** A prompt without these would turn plan mode into build mode, on the default model. */
  speaker: Speaker = {};
  busy = false;
  readonly children = new Set<Conversation>();
  /** After a compaction, the brief goes with each request until the agent next stops. */
  brief?: string;
  private greeted = false;
  private promptedAt = 0;
  private judged?: string;
  private unsettled?: string;
  private failure?: string;
  private unposted: string[] = [];
  private runningCalls = new Set<string | undefined>();
  private queue: Promise<unknown> = Promise.resolve();
  private checks = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly cwd: string,
    readonly id: string,
    private readonly began?: number,
    readonly parent?: Conversation,
  ) {
    parent?.children.add(this);
  }

  get root(): Conversation {
    return this.parent?.root ?? this;
  }

  /** Events reach the gate in the order in which they happened. */
  send(event: string, fields: Payload = {}): Promise<Answer> {
    const payload = {
      hook_event_name: event,
      session_id: this.root.id,
      session_began: this.root.began,
      cwd: this.cwd,
      permission_mode: this.root.speaker.agent === 'plan' ? 'plan' : 'default',
      ...(this.parent && { agent_id: this.id, agent_type: this.speaker.agent }),
      ...fields,
    };
    const signal = event.endsWith('Stop') ? this.checks.signal : undefined;
    const answer = this.queue.then(async () => {
      const told = await whileJudging(HEADLESS ? undefined : this.client, payload, () => callHook(payload, signal));
      if (told.user) this.root.show(told.user);
      return told;
    });
    this.queue = answer;
    return answer;
  }

  private show(message: string): void {
    if (HEADLESS) return void process.stderr.write(`${message}\n`);
    this.unposted.push(message);
    toast(this.client, message, 8000);
  }

  private post(parts: Part[], noReply: boolean) {
    const shown = this.unposted.splice(0).map((text) => ({ type: 'text', text, ignored: true }));
    const request = { path: { id: this.id }, body: { ...this.speaker, noReply, parts: [...shown, ...parts] } };
    return noReply ? this.client.session.prompt(request) : this.client.session.promptAsync(request);
  }

  /** During a turn, a new message makes the agent go on. So notices wait for the turn's end, or for such a message. */
  async postNotices(): Promise<void> {
    if (this.unposted.length > 0 && !this.busy) await this.post([], true);
  }

  private tellAgent(text: string, duringTurn: boolean) {
    return this.post([{ type: 'text', text, synthetic: true }], duringTurn);
  }

  async prompted(prompt: string, command?: Payload): Promise<Answer> {
    this.failure = undefined;
    this.promptedAt = Date.now();
    if (this.parent) return this.send('SubagentStart');
    if (command) return this.send('UserPromptExpansion', command);
    const greeting = this.greeted ? undefined : await this.send('SessionStart', { source: 'startup' });
    this.greeted = true;
    const answer = await this.send('UserPromptSubmit', { prompt });
    return { ...answer, agent: answer.agent ?? greeting?.agent };
  }

  /** The goal, should the gate adopt the session. It may have begun in an earlier process, so OpenCode is asked. */
  private async prompts(): Promise<Prompt[]> {
    const request = { path: { id: this.id }, query: { limit: MESSAGES_READ } };
    const { data = [] } = await this.client.session.messages(request).catch(() => ({ data: [] }));
    return data
      .filter(({ info }) => info.role === 'user')
      .map(({ info, parts }) => ({
        text: asTyped(textOf(parts.filter(({ synthetic, ignored }) => !synthetic && !ignored))),
        at: info.time.created,
      }));
  }

  private async stop(messageID: string, message: string, duringTurn: boolean, settling = false): Promise<void> {
    this.judged = messageID;
    this.brief = undefined;
    const running = [...this.children].filter(({ busy }) => busy).map(() => ({ type: 'subagent', status: 'running' }));
    // A claim that is being settled has been heard before, and `run` won't wait for another request.
    const claims = !this.parent && !settling && readSignals(message).signals.length > 0;
    const prompts = claims ? await this.prompts() : [];
    const fields = { last_assistant_message: message, prompts, background_tasks: running, provisional: duringTurn };
    const { agent, askAgain } = await this.send(this.parent ? 'SubagentStop' : 'Stop', fields);
    this.unsettled = askAgain ? message : undefined;
    if (agent && !this.failure) await this.tellAgent(agent, duringTurn);
  }

  /** A claim that held is settled once its message has ended with no tool call. `run` may exit before any idle. */
  async stepFinished({ messageID = '', reason }: Part): Promise<void> {
    const claim = this.unsettled;
    this.unsettled = undefined;
    if (claim !== undefined && reason === 'stop') await this.stop(messageID, claim, false, true);
  }

  /** The only moment at which a stop can be refused. It also comes mid-turn, so only an explicit signal is a stop. */
  async textCompleted(messageID: string, text: string): Promise<void> {
    const { signals, verdict, blocked, limitReached } = readSignals(text);
    if (this.judged === messageID || (signals[0] ?? verdict ?? blocked ?? limitReached) === undefined) return;
    const { data } = await this.client.session.message({ path: { id: this.id, messageID } });
    if (!data || data.info.summary || data.parts.some(({ type }) => type === 'tool')) return;
    await this.stop(messageID, text, true);
  }

  /** `tool.execute.after` misses failed calls, and holds up the agent. A part's updates do neither. */
  async toolUpdated({ callID, tool, state }: Part): Promise<void> {
    if (state?.status === 'pending' || state?.status === 'running') return void this.runningCalls.add(callID);
    if (!this.runningCalls.delete(callID)) return;
    const fields = {
      tool_name: tool,
      tool_input: state?.input,
      tool_response: state?.output ?? state?.error,
      failed: state?.status === 'error' || Boolean(state?.metadata?.exit),
    };
    const { agent, halt } = await this.send('PostToolUse', fields);
    if (halt) await this.client.session.abort({ path: { id: this.root.id } });
    else if (agent && this.busy && !this.failure) await this.tellAgent(agent, true);
  }

  failed(error: string): void {
    // OpenCode compacts and carries on.
    if (error === 'ContextOverflowError') return;
    this.failure = error;
    this.checks.abort();
    this.checks = new AbortController();
  }

  /** Idle gives no reason, and comes twice after an error. The last message tells how the turn ended. */
  private async judgeEnding({ info, parts }: Message): Promise<void> {
    const failure = this.failure ?? info.error?.name ?? (info.finish === 'length' ? 'output limit' : undefined);
    if (failure && failure !== 'MessageAbortedError') await this.send('StopFailure', { error: failure });
    else if (failure) await this.send('Interrupt');
    else if (info.role !== 'assistant' || info.summary) return;
    else if (info.finish !== 'stop' || !info.time.completed) await this.send('Interrupt');
    else if (this.judged !== info.id && !HEADLESS) await this.stop(info.id, textOf(parts), false);
  }

  async idle(): Promise<void> {
    if (this.parent) return;
    const { data } = await this.client.session.messages({ path: { id: this.id }, query: { limit: 1 } });
    const [last] = data ?? [];
    // The last turn's idle can come after the next prompt.
    const endsThisTurn = last && (this.failure || last.info.time.created >= this.promptedAt);
    if (endsThisTurn && !this.busy) await this.judgeEnding(last);
    await this.queue;
    await this.postNotices();
  }
}
