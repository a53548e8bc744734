import { nodeTest } from './node-test.ts';
import type { ToolReader } from './reader.ts';

export const READERS: ToolReader[] = [nodeTest];
