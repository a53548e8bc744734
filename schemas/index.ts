import architecture from './architecture.schema.json' with { type: 'json' };
import { projectResults } from './checks.ts';
import { config } from './config.ts';
import { job } from './job.ts';
import { loopConfig } from './loop.ts';
import { shipment } from './shipment.ts';
import { state } from './state.ts';
import { context, rules, task } from './task.ts';
import testPlan from './test-plan.schema.json' with { type: 'json' };

/** The roles' plans are plain JSON Schema, because agents are sent to read them. */
export const SCHEMAS = {
  architecture,
  'test-plan': testPlan,
  checks: projectResults,
  config,
  context,
  'loop-config': loopConfig,
  job,
  rules,
  shipment,
  state,
  task,
};

export type SchemaName = keyof typeof SCHEMAS;
