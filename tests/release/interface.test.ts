import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { chat } from '../rig/chat.ts';
import { makeRepo, pluginRoot } from '../rig/repo.ts';
import { frozenPath, RELEASES } from './snapshot.ts';
import { flagsOf, tour } from './tour.ts';

// Each release kept all of the one before it.
const released = parse(readFileSync(frozenPath(RELEASES.at(-1), 'interface'), 'utf8'));

const EVERY_SETTING = {
  $schema: 'config.schema.json',
  checks: { build: 'true', typecheck: 'true', lint: 'true', test: 'true' },
  coverage: { report: 'lcov.info', minLines: 80 },
  requireReview: false,
  reviewer: { launcher: 'auto', model: 'large' },
  allowOldFailures: true,
  allow: ['make'],
  notify: 'true',
  limits: { iterations: 4, spawns: 5, minutes: 6, checkMinutes: 7, cycles: 8, parallelBranches: 9 },
  launcher: 'none',
  launcherArgs: ['--verbose'],
  model: 'small',
  approvalMode: 'autonomous',
  mergeStrategy: 'squash',
  useSuperpowers: true,
  worktreeSetup: 'true',
  worktreeDir: '../worktrees',
  stoppingPoint: {
    minFilesChanged: 1,
    maxCommitsBeforeStop: 2,
    maxDurationMinutes: 3,
    maxComplexityScore: 4,
    requireTestsPassing: false,
  },
  branch: { baseBranch: 'main', namingPattern: '{taskId}', autoWorkflow: true, autoPush: true, autoCreatePR: true },
};

test('every released command still has each of its flags', () => {
  const repo = makeRepo();
  const lost = Object.entries<string[]>(released.commands).flatMap(([command, flags]) => {
    const today = flagsOf(repo, command);
    return flags.filter((flag) => !today.includes(flag)).map((flag) => `${command} ${flag}`);
  });
  assert.deepEqual(lost, []);
});

test('every released skill and agent keeps its name', () => {
  const files = [
    ...released.skills.map((name) => `skills/${name}/SKILL.md`),
    ...released.agents.map((name) => `agents/${name}`),
  ];
  assert.deepEqual(
    files.filter((file) => !existsSync(join(pluginRoot, file))),
    [],
  );
});

test('a settings file with every released key starts a task', () => {
  for (const key of released.settings)
    assert.notEqual(
      key.split('.').reduce((group, name) => group[name], EVERY_SETTING),
      undefined,
      key,
    );
  const repo = makeRepo({ '.ouroboros/config.json': JSON.stringify(EVERY_SETTING) });
  const { limits, requireReview } = repo.json(['start', 'Work']);
  assert.deepEqual([limits, requireReview], [{ ...limits, ...EVERY_SETTING.limits }, false]);
});

test('every released command keeps its exit code and JSON fields, and so does the event log', async () => {
  const today = await tour({ makeRepo, chat });
  const lost = Object.entries(released.output).flatMap(([call, { code, fields }]) => {
    const kept = (field) =>
      today[call].fields.some((one) => one.startsWith(field) && /^($|[:.[])/.test(one.slice(field.length)));
    const missing = fields.filter((field) => !kept(field));
    return [...(today[call].code === code ? [] : [`exit code ${code}`]), ...missing].map((what) => `${call}: ${what}`);
  });
  assert.deepEqual(lost, []);
});
