import type { Adapter } from './event.ts';
import type { Launcher } from './launcher.ts';
import type { Wording } from './wording.ts';

export interface Host {
  /** Also the name of its program. */
  name: string;
  adapter: Adapter;
  session: SessionVariables;
  wording: Wording;
  /** Its agent can't start our reviewer by name. */
  unnamedSubagents?: boolean;
  /** Loaded on use, so that it costs a hook nothing. */
  worker(): Promise<{ launcher: Launcher }>;
  doctor: DoctorFacts;
}

/** The names of the environment variables that are set in its agent's shell. */
export interface SessionVariables {
  id: string;
  pid?: string;
  /** Those that a worker must not inherit. */
  private?: RegExp;
}

interface DoctorFacts {
  tested: string;
  /** The first version that is known to have what the gate needs. */
  minimum?: string;
  /** The host's own settings files, for the user and for the project. */
  settings(project: string): string[];
  /** A setting that turns every hook off. */
  hooksOff?: RegExp;
  whenInstalled?: string;
}
