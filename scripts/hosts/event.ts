import type { ToolCall } from '../stuck/steps.ts';

/** Where an event comes from. */
export interface Origin {
  host: string;
  session: string;
  /** Folders in which to look for the repository, the agent's current one first. */
  dirs: string[];
  /** The host's process, when it is known. */
  pid?: number;
  planning: boolean;
}

/** Something that the user typed, and when. */
export interface Prompt {
  text: string;
  at: number;
}

/** A subagent's `role` is its name after the plugin's prefix, and may be no role at all. */
export type Happening =
  | { type: 'session-start'; compacted: boolean }
  | { type: 'prompt'; fromUser: boolean; text: string }
  | { type: 'command'; name: string; args: string }
  | { type: 'tool-calls'; agent?: string; calls: ToolCall[] }
  | { type: 'subagent-start'; agent: string; role?: string }
  | { type: 'subagent-stop'; agent: string; role?: string; message: string }
  | {
      type: 'stop';
      message: string;
      backgroundSubagents: number;
      /** The commands of the background shell jobs whose end will wake the session. */
      backgroundJobs?: string[];
      provisional?: boolean;
      sessionBegan(): number | undefined;
      prompts?(): Prompt[];
    }
  | { type: 'interrupt' }
  | { type: 'api-error'; error: string }
  | { type: 'session-end' };

export type HostEvent = Origin & Happening;

/** Text for the agent makes it carry on. Text for the user is only shown. */
export interface Reply {
  agent?: string;
  user?: string;
  /** The task ended in the middle of a turn, which the host should cut short if it can. */
  halt?: boolean;
  /** The claim holds, but was provisional: ask again when the turn has ended. */
  askAgain?: boolean;
}

export interface Answer extends Reply {
  /** The user's command has been dealt with, and the model must not be called. */
  final?: boolean;
}

export type Payload = Record<string, unknown>;

/** An adapter translates, and decides nothing. */
export interface Adapter {
  /** Undefined for an event that is of no interest. Throws `UnknownShape` for one that can't be understood. */
  toEvent(payload: Payload): HostEvent | undefined;
  /** An array is printed as one line of JSON for each item. */
  toOutput(answer: Answer, payload: Payload): object | object[];
}

export class UnknownShape extends Error {}
