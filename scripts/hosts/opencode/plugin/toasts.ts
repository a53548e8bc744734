import { readSignals } from '../../../gate/signals.ts';
import { PLUGIN } from '../../../workspace/plugin.ts';
import type { Payload } from '../../event.ts';
import type { Client } from './api.ts';
import { hasTask } from './bridge.ts';

const AGAIN_MS = 3000;

export function toast({ tui }: Client, message: string, duration: number): void {
  tui.showToast({ body: { title: PLUGIN, message, variant: 'info', duration } }).catch(() => {});
}

/** A toast can't be taken down, so a short one is repeated for as long as a task's claim is being judged. */
export async function whileJudging<T>(
  screen: Client | undefined,
  payload: Payload,
  hook: () => Promise<T>,
): Promise<T> {
  const claims =
    payload.hook_event_name === 'Stop' && readSignals(String(payload.last_assistant_message)).signals.length > 0;
  if (!screen || !claims || !hasTask(payload)) return hook();
  const show = () => toast(screen, "Verifying the agent's claim: checks and review may take a while.", AGAIN_MS);
  show();
  const timer = setInterval(show, AGAIN_MS);
  return hook().finally(() => clearInterval(timer));
}
