// The end of the OpenCode adapter that runs in the hook process. plugin/, inside OpenCode, writes its payloads.
import type { Adapter } from '../event.ts';
import { readPayload } from '../payload.ts';

export const adapter: Adapter = {
  toEvent: (payload) => readPayload(payload, 'opencode', Number(payload.pid)),
  toOutput: (answer) => answer,
};
