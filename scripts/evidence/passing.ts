// Has a runner say which tests passed, where its usual output doesn't and where asking can't change its result.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectAt } from '../detection/ecosystems/project.ts';
import { pluginRoot } from '../workspace/plugin.ts';
import { isKnownTool } from './readers/index.ts';
import { nodeTest } from './readers/node-test.ts';
import { pytest } from './readers/python.ts';
import type { Step } from './steps.ts';

const NODE_REPORTER = pathToFileURL(join(pluginRoot, 'scripts/evidence/readers/node-reporter.mjs')).href;

/** Node crashes when the options name a reporter too, and a step that we can't see into may do that. */
function takesNodeReporter(steps: Step[], options: string): boolean {
  const isPlain = ({ command, opaque, masked }: Step) => !opaque && !masked && isKnownTool(command);
  const namesReporter = [options, ...steps.map(({ command }) => command)].some((text) =>
    /--test-reporter|config-file|\bborp\b/.test(text),
  );
  return steps.some(({ command }) => nodeTest.command.test(command)) && steps.every(isPlain) && !namesReporter;
}

/** The tests of a pytest plugin start pytest, and compare what it prints. */
const isPytestPlugin = (folder: string) =>
  ['pyproject.toml', 'setup.cfg', 'setup.py'].some((file) => projectAt(folder).read(file).includes('pytest11'));

/** What to add to a check's environment. Node's runner then writes the file `list`. */
export function askingForPassing(steps: Step[], env: NodeJS.ProcessEnv, list: string): NodeJS.ProcessEnv {
  const { NODE_OPTIONS: node = '', PYTEST_ADDOPTS: python = '' } = env;
  const reporters = ['tap', NODE_REPORTER].map((one) => `--test-reporter=${one} --test-reporter-destination=stdout`);
  const runsPytest = steps.some(({ command, folder }) => pytest.command.test(command) && !isPytestPlugin(folder));
  return {
    ...(takesNodeReporter(steps, node) && {
      NODE_OPTIONS: [node, ...reporters].join(' '),
      OUROBOROS_NODE_OPTIONS: node,
      OUROBOROS_PASSING: list,
    }),
    // Unlike its XML, pytest's summary has a test's own id, and takes the place of no report that the project wants.
    ...(runsPytest && { PYTEST_ADDOPTS: `-rpfE ${python}` }),
  };
}

/** An old Node, or a reporter that a script names through a variable. Either way no test has run. */
export const refusesReporter = (output: string) =>
  /--test-reporter\S{0,30} (?:must match the number|is not allowed in NODE_OPTIONS)/.test(output);

export const listedIn = (list: string) => (existsSync(list) ? readFileSync(list, 'utf8') : undefined);
