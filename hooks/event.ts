import type { Reply } from '../scripts/gate/apply.ts';
import type { Role } from '../scripts/gate/signals.ts';
import type { ToolCall } from '../scripts/stuck/steps.ts';
import type { Host } from '../scripts/task/record.ts';

/** Where an event comes from. */
export interface Origin {
  host: Host;
  session: string;
  /** Folders in which to look for the repository, the agent's current one first. */
  dirs: string[];
  /** The host's process, when it is known. */
  pid?: number;
  planning: boolean;
}

export type Happening =
  | { type: 'session-start'; compacted: boolean }
  | { type: 'prompt'; fromUser: boolean }
  | { type: 'command'; name: string; args: string }
  | { type: 'tool-calls'; agent?: string; calls: ToolCall[] }
  | { type: 'subagent-start'; agent: string; role?: Role }
  | { type: 'subagent-stop'; agent: string; role?: Role; message: string }
  | {
      type: 'stop';
      message: string;
      backgroundSubagents: number;
      provisional?: boolean;
      sessionBegan(): number | undefined;
    }
  | { type: 'interrupt' }
  | { type: 'api-error'; error: string }
  | { type: 'session-end' };

export type HostEvent = Origin & Happening;

export interface Answer extends Reply {
  /** The user's command has been dealt with, and the model must not be called. */
  final?: boolean;
}

export type Payload = Record<string, unknown>;

/** An adapter translates, and decides nothing. */
export interface Adapter {
  /** Undefined for an event that is of no interest. Throws `UnknownShape` for one that can't be understood. */
  toEvent(payload: Payload): HostEvent | undefined;
  toOutput(answer: Answer, payload: Payload): object;
}

export class UnknownShape extends Error {}
