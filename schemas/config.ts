import { type Static, Type } from '@sinclair/typebox';
import { HOST_NAMES } from './names.ts';
import { counter, filledText, flag, list, oneOf, text, written } from './parts.ts';

const { Optional } = Type;
const command = Optional(filledText);
const atLeastOne = (value: number) => Type.Integer({ minimum: 1, default: value });
const minutes = (value: number) => Type.Number({ exclusiveMinimum: 0, default: value });
const always = { default: {} };

/** A choice by name, or a command as a list of words. */
const launcherAmong = (names: string[], options = {}) =>
  Type.Unsafe<string | string[]>({
    if: { type: 'string' },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    then: { enum: names },
    else: Type.Array(text, { minItems: 1 }),
    ...options,
  });

export const config = written(
  {
    $schema: Optional(text),
    checks: Optional(written({ build: command, typecheck: command, lint: command, test: command })),
    coverage: Optional(
      written({ report: Optional(filledText), minLines: Optional(Type.Number({ minimum: 0, maximum: 100 })) }),
    ),
    requireReview: flag(true),
    reviewer: Optional(
      written({ launcher: Optional(launcherAmong(['auto', ...HOST_NAMES])), model: Optional(filledText) }),
    ),
    allowOldFailures: flag(),
    allow: list(filledText),
    limits: written(
      {
        iterations: atLeastOne(10),
        spawns: atLeastOne(3),
        minutes: minutes(120),
        checkMinutes: minutes(10),
        cycles: atLeastOne(3),
        parallelBranches: atLeastOne(2),
      },
      always,
    ),
    approvalMode: oneOf(['review', 'autonomous'], { default: 'review' }),
    useSuperpowers: flag(),
    mergeStrategy: oneOf(['no-ff', 'squash'], { default: 'no-ff' }),
    launcher: launcherAmong(['auto', ...HOST_NAMES, 'none'], { default: 'auto' }),
    launcherArgs: list(text),
    model: Optional(filledText),
    notify: command,
    trust: list(filledText),
    worktreeSetup: command,
    worktreeDir: Optional(filledText),
    stoppingPoint: written(
      {
        minFilesChanged: counter(3),
        maxCommitsBeforeStop: atLeastOne(10),
        maxDurationMinutes: Type.Number({ minimum: 0, default: 120 }),
        requireTestsPassing: flag(true),
        maxComplexityScore: Type.Number({ minimum: 0, default: 50 }),
      },
      always,
    ),
    branch: written(
      {
        baseBranch: Optional(filledText),
        namingPattern: Type.String({ pattern: '\\S', default: 'arm/{armId}/{taskId}-{timestamp}' }),
        autoWorkflow: flag(),
        autoPush: flag(),
        autoCreatePR: flag(),
      },
      always,
    ),
  },
  { title: 'Settings: .ouroboros/config.json or config.yaml' },
);

export type Settings = Static<typeof config>;
