import { basename } from 'node:path';
import { cmake } from './cmake.ts';
import { script, whole } from './definitions.ts';
import { deno } from './deno.ts';
import { dotnet } from './dotnet.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import { elixir } from './elixir.ts';
import { go } from './go.ts';
import { javascript } from './javascript/index.ts';
import { jvm } from './jvm.ts';
import { make } from './make.ts';
import { php } from './php.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { swift } from './swift.ts';
import { text } from './text.ts';

/** Checks of one kind run in this order. */
export const ECOSYSTEMS: Ecosystem[] = [
  javascript,
  deno,
  rust,
  go,
  python,
  jvm,
  ruby,
  php,
  dotnet,
  elixir,
  swift,
  cmake,
  make,
  text,
];

export const languageOf = (path: string) => ECOSYSTEMS.find(({ language }) => language?.files.test(path))?.language;

export const sourceLanguageOf = (path: string) =>
  ECOSYSTEMS.find(({ language }) => language?.source.test(path))?.language;

const READERS = ECOSYSTEMS.flatMap(({ definitions = [] }) => definitions);

/** How to read the file's definitions, if it has any. A shell script that a check runs is one. */
export function readerOf(path: string, commands: string): Reader | undefined {
  const name = basename(path);
  const isScript = /\.(?:ba)?sh$/.test(name) && (commands.includes(name) || /test|check|lint/.test(name));
  if (isScript) return script;
  return /^\.?codecov\.ya?ml$/.test(name) ? whole : READERS.find(([pattern]) => pattern.test(name))?.[1];
}
