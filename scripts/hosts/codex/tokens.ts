// Codex prints its usage only when a turn ends, and leaves out its subagents. Its session files have every request.
import { closeSync, openSync, readSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { MB, namesIn } from '../../workspace/files.ts';
import { field, type Outcome } from '../launcher.ts';
import { sumOf } from '../tokens.ts';

const DAY_MS = 24 * 60 * 60_000;
const HEAD_BYTES = 4096;

/** Its input includes what was cached. */
const tokensIn = (usage: unknown) =>
  Math.max(sumOf(usage, 'input_tokens', 'output_tokens') - sumOf(usage, 'cached_input_tokens'), 0);

function bytesOf(path: string, from: number, most: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(most);
    return bytes.subarray(0, readSync(file, bytes, 0, most, from));
  } finally {
    closeSync(file);
  }
}

/** They are kept in a folder for each day, by local time. */
function sessionFiles(since: number): string[] {
  const home = process.env.CODEX_HOME || join(homedir(), '.codex');
  const folders = new Set<string>();
  for (let time = since - DAY_MS / 2; time < Date.now() + DAY_MS / 2; time += DAY_MS / 2) {
    const day = new Date(time);
    const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, '0'));
    folders.add(join(home, 'sessions', ...parts));
  }
  return [...folders].flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
}

/** One conversation's tokens. Both sources count from its start, over all of its launches. */
class Meter {
  private readonly began = Date.now();
  /** How far each file has been read. Null for that of another conversation. */
  private readonly offsets = new Map<string, number | null>();
  private readonly responses = new Set<unknown>();
  private recorded = 0;
  private told = 0;
  printed = 0;

  constructor(private readonly thread: string) {}

  private readLine(line: string): void {
    if (!line.includes('"token_usage_record"')) return;
    try {
      const { type, payload } = JSON.parse(line);
      // A forked subagent's file may repeat its parent's.
      if (type !== 'token_usage_record' || this.responses.has(payload.response_id)) return;
      if (payload.session_id !== this.thread) return;
      this.responses.add(payload.response_id);
      this.recorded += tokensIn(field(payload, 'usage'));
    } catch {
      // A line that is no record counts nothing.
    }
  }

  private readOn(path: string): void {
    if (!this.offsets.has(path)) {
      const head = bytesOf(path, 0, HEAD_BYTES);
      if (head.includes(this.thread)) this.offsets.set(path, 0);
      else if (head.length === HEAD_BYTES) this.offsets.set(path, null);
    }
    for (let from = this.offsets.get(path); typeof from === 'number'; ) {
      const bytes = bytesOf(path, from, MB);
      // A line that fills the buffer is no record of usage.
      const end = bytes.lastIndexOf('\n') + 1 || (bytes.length === MB ? MB : 0);
      if (end === 0) return;
      for (const line of bytes.toString('utf8', 0, end).split('\n')) this.readLine(line);
      from += end;
      this.offsets.set(path, from);
    }
  }

  readFiles(): void {
    for (const path of sessionFiles(this.began)) {
      try {
        this.readOn(path);
      } catch {
        // What it prints at the end of the turn still counts.
      }
    }
  }

  /** What has been used since the last call. */
  take(): number {
    const before = this.told;
    this.told = Math.max(before, this.recorded, this.printed);
    return this.told - before;
  }
}

const meters = new Map<string, Meter>();

function meterOf({ conversation }: Outcome): Meter | undefined {
  if (!conversation) return undefined;
  if (!meters.has(conversation)) meters.set(conversation, new Meter(conversation));
  return meters.get(conversation);
}

export function noteTurnUsage(outcome: Outcome, usage: unknown): void {
  const meter = meterOf(outcome);
  if (meter) meter.printed = tokensIn(usage);
  outcome.tokens += meter?.take() ?? tokensIn(usage);
}

export function pollTokens(outcome: Outcome): void {
  const meter = meterOf(outcome);
  meter?.readFiles();
  outcome.tokens += meter?.take() ?? 0;
}
