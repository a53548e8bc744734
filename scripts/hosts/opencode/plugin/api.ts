// The few parts of OpenCode's plugin API that we use.

export interface Model {
  providerID: string;
  modelID: string;
}

export interface Part {
  type: string;
  id?: string;
  sessionID?: string;
  messageID?: string;
  text?: string;
  /** Sent to the model, and hidden from the user. */
  synthetic?: boolean;
  /** Shown to the user, and hidden from the model. */
  ignored?: boolean;
  cost?: number;
  tokens?: object;
  reason?: string;
  tool?: string;
  callID?: string;
  state?: { status: string; input?: unknown; output?: string; error?: string; metadata?: { exit?: number } };
}

export interface Message {
  info: Partial<Model> & {
    id: string;
    role: string;
    agent?: string;
    variant?: string;
    summary?: unknown;
    finish?: string;
    error?: { name: string };
    time: { created: number; completed?: number };
  };
  parts: Part[];
}

export interface Speaker {
  agent?: string;
  model?: Model;
  variant?: string;
}

interface Prompt {
  path: { id: string };
  body: Speaker & { noReply?: boolean; parts: Part[] };
}

type Result<T> = Promise<{ data?: T }>;

export interface Client {
  session: {
    get(request: { path: { id: string } }): Result<{ parentID?: string; time: { created: number } }>;
    message(request: { path: { id: string; messageID: string } }): Result<Message>;
    messages(request: { path: { id: string }; query: { limit: number } }): Result<Message[]>;
    abort(request: { path: { id: string } }): Result<unknown>;
    prompt(request: Prompt): Result<unknown>;
    promptAsync(request: Prompt): Result<unknown>;
  };
  tui: {
    showToast(request: {
      body: { title: string; message: string; variant: 'info'; duration: number };
    }): Result<unknown>;
  };
  app: { log(request: { body: { service: string; level: 'warn'; message: string } }): Result<unknown> };
}

export interface BusEvent {
  type: string;
  properties: {
    sessionID?: string;
    status?: { type: string; next?: number; message?: string };
    error?: { name: string };
    part?: Part;
  };
}

/** For each tool, an action, or an action for each pattern. The last one that matches wins. */
export type Rules = Record<string, string | Record<string, string>>;

export interface Config {
  permission?: Rules;
  skills?: { paths?: string[] };
  command?: Record<string, object>;
  agent?: Record<string, { permission?: Rules }>;
}
