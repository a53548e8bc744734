import { findingTexts, mergeInto, readState, setAt, untagged, updateState, valueAt } from '../improve/state.ts';
import { parseJson } from '../workspace/documents.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { joined, oneLine } from '../workspace/text.ts';
import { type Command, here, toJson } from './command.ts';
import { readStdin } from './goal.ts';

async function jsonArgument(text: string | undefined): Promise<unknown> {
  if (text === undefined) throw new UsageProblem('Give the JSON as an argument, or - to read it from stdin.');
  return parseJson(text === '-' ? await readStdin() : text, text === '-' ? 'The input' : 'The argument');
}

export const get: Command = {
  usage: '[KEY]',
  mostArgs: 1,
  async run({ args: [key] }) {
    const state = readState(here().root);
    return { text: toJson((key === undefined ? state : valueAt(state, key)) ?? null, 2) };
  },
};

export const merge: Command = {
  usage: 'JSON | -',
  mostArgs: 1,
  async run({ args: [text] }) {
    const added = await jsonArgument(text);
    return updateState(here().root, (state) => {
      const known = new Set(findingTexts(state).map(untagged));
      const texts = findingTexts(mergeInto(state, added));
      const strays = texts.filter((one) => untagged(one) !== one && !known.has(untagged(one)));
      const open = texts.filter((one) => untagged(one) === one);
      const warning =
        strays.length > 0 &&
        open.length > 0 &&
        `No finding had the text of "${oneLine(strays[0] ?? '')}", so it closed none. Still open:\n- ${open.slice(0, 20).join('\n- ')}`;
      return { text: joined(' ', 'Merged.', warning), json: state };
    });
  },
};

export const set: Command = {
  usage: 'KEY JSON | -',
  mostArgs: 2,
  async run({ args: [key = '', text] }) {
    const value = await jsonArgument(text);
    await updateState(here().root, (state) => setAt(state, key, value));
    return { text: `Set ${key}.`, json: value };
  },
};
