import type { Output } from './output.ts';

export const output: Output = {};
