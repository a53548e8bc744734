// The end of the OpenCode adapter that runs in the hook process. plugin/, inside OpenCode, writes its payloads.
import type { Adapter, Payload } from '../event.ts';
import { field, list } from '../launcher.ts';
import { readPayload } from '../payload.ts';

const promptsOf = ({ prompts }: Payload) =>
  list(prompts).map((one) => ({ text: String(field(one, 'text') ?? ''), at: Number(field(one, 'at')) }));

export const adapter: Adapter = {
  toEvent: (payload) => readPayload(payload, 'opencode', () => promptsOf(payload), Number(payload.pid)),
  toOutput: (answer) => answer,
};
