// The values of the environment's secret-named variables, and the spellings in which programs print them.
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';

export interface SecretValue {
  pattern: RegExp;
  /** It reads like a word, such as `postgres`, so it also turns up where no secret is meant. */
  ordinary: boolean;
}

const SHORTEST = 8;
/** A longer value is looked for in pieces, since a pattern's size is limited. */
const PIECE = 400;
const SECRET_NAME =
  /(?:SECRETS?|TOKEN|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(?:API|ACCESS|PRIVATE)_?KEYS?)(?:_|\d|$)|(?:^|_)(?:KEY|PASS|PAT|AUTH)$|_PWD?$/i;
const NAMES_A_PLACE = /_(?:FILE|PATH|DIR)$/i;
const WORDS = /^(?:[A-Z]?[a-z_. -]{1,19}|[A-Z_. -]{1,19}|\d{1,11}|[~.]{0,2}\/[a-z_./-]+)$/;

/** What wrapping, indenting or quoting puts between two lines. */
const LINE_BREAK = String.raw`(?:\r?\n[ \t#>|]{0,40})?`;
const SPACE = String.raw`(?:[\s#>|'"+]|\\{1,4}[nrt]|%(?:20|0[9AaDd])){1,80}`;

const hex = (code: number, width: number) =>
  code
    .toString(16)
    .padStart(width, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** As it is, after backslashes, as JSON's `\u`, or as in a URL. */
function spellings(char: string): string {
  if (/\s/.test(char)) return SPACE;
  if (/[a-z\d]/i.test(char)) return char;
  const units = char.split('').map((unit) => hex(unit.charCodeAt(0), 4));
  const literal = char.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  const escaped = units.map((unit) => String.raw`\\{1,2}u${unit}`).join('');
  const encoded = [...Buffer.from(char)].map((byte) => `%${hex(byte, 2)}`).join('');
  return String.raw`(?:\\{0,3}${literal}|${escaped}|${encoded})`;
}

function searchFor(value: string): SecretValue {
  const source = (value.match(/\s+|\S/gu) ?? []).map(spellings).join(LINE_BREAK);
  const ordinary = WORDS.test(value);
  // Inside a longer word, or a file's name, such a value is only a part of that name.
  const alone = String.raw`(?:(?<!\w|\w[./-])|(?<=\\[nrt]|%\w\w|\[[\d;]{1,20}m))${source}(?!\w|[./-]\w)`;
  return { pattern: new RegExp(ordinary ? alone : source, 'g'), ordinary };
}

function piecesOf(value: string): string[] {
  const starts = Array.from({ length: Math.ceil(value.length / PIECE) }, (_, n) => n * PIECE);
  const pieces = starts.map((start) => value.slice(0, start + PIECE).slice(-PIECE));
  // A logger may put anything before each line of a key.
  const lines = value.includes('\n') ? (value.match(/[\w+/=]{20,400}/g) ?? []) : [];
  return [...pieces, ...lines.filter((line) => /\d/.test(line))];
}

export function secretValuesIn(env: NodeJS.ProcessEnv): SecretValue[] {
  const values = Object.keys(env)
    .filter((name) => SECRET_NAME.test(name) && !NAMES_A_PLACE.test(name))
    .map((name) => env[name]?.trim() ?? '')
    .filter((value) => value.length >= SHORTEST && !(isAbsolute(value) && existsSync(value)));
  return [...new Set(values.flatMap(piecesOf))].map(searchFor);
}
