// Finds secrets in text: secretlint's recommended rules, the shapes that those leave alone, and the environment's.

import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { type Span, unquotedValueSpans, VERBATIM_FIELD, valueSpans } from './secret-spans.ts';

export const REDACTED = '[redacted]';

/** Indented, quoted or in a string too. Brackets end it, so that code between two such markers is never hidden. */
const KEY = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\w\s+/=\\:,.>#|*"'-]){0,16000}/g;
const KEY_END = /^-----END [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_CUT_SHORT = /^-----[^-]+-----(?:(?:[\s>"']|\\[nr]|\n-){1,40}[A-Za-z0-9+/=]{16,100})+/;
const URL_PASSWORD = /:\/\/([^\s:/"'`]{0,100}):([^\s/"`]{1,200})@([\w.[-]{1,100})/g;
const PLACEHOLDER =
  /^(?:[$%]\(?[A-Za-z_]+[)%]?|[$#]?[{<[].*|\*+|x+|(?:your|my)?[_-]?(?:pass(?:word)?|secret|token)|pwd?)$/i;
/** Looser than secretlint, which wants a token's exact length and lacks some kinds. */
const TOKEN =
  /AKIA[0-9A-Z]{16}|(?:gh[pousr]|github_pat)_\w{36,}|(?:sk-ant|sk-proj|glpat|xox[abpr])-[\w-]{20,}|[rs]k_live_\w{20,}|AIza[\w-]{35}|_authToken=\w[\w-]*/g;
/** Worth hiding in a text, but too common in fixtures to keep a file out of a commit. */
const LABELLED =
  /(?:[Bb]earer |Authorization: (?:Basic|token) |(?:TOKEN|SECRET|PASSWORD|(?:API|SECRET|ACCESS)_KEY)=["']?|--(?:password|token)[= ])([\w+/~-][\w+/=~.-]{7,})/g;

/** A comment must not turn the search off, and of an address only the password is secret. */
const UNUSED_RULES = /filter-comments|basicauth|database-connection-string|privatekey/;

/** Not a hash, a host's id or a long name. */
const isRandom = (word: string) =>
  /[a-z0-9]{16}/i.test(word) && !/^(?:[0-9a-f]+$|(?:ses|msg|toolu|call)_)/.test(word) && /\d|[_-][a-z]{32}/i.test(word);

/** The rules are slow, so ordinary text never meets them. */
const mayHoldToken = (line: string) =>
  /secret_?access_?key/i.test(line) || (line.match(/[\w+-]{24,}/g) ?? []).some(isRandom);

/** Secretlint's own runner is asynchronous, but its rules for text are not, and they ask only this much of it. */
function bySecretlint(text: string): Span[] {
  const spans: Span[] = [];
  if (!/secret_?access_?key|[\w+-]{24}/i.test(text)) return spans;
  let offset = 0;
  const report = ({ range: [start, end] }: { range: Span }) => spans.push([offset + start, offset + end]);
  const context = { createTranslator: () => () => ({}), report };
  let scanners: { file?(source: object): unknown }[] | undefined;
  for (const line of text.split('\n')) {
    if (mayHoldToken(line)) {
      scanners ??= rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id)).map((rule) => rule.create(context, {}));
      // The rules skip a token that follows a letter, such as the last one of `\n` or of a colour code.
      const content = line.replace(/\\[nrt]|\[[\d;]{1,20}m/g, (code) => ' '.repeat(code.length));
      for (const scanner of scanners ?? []) scanner.file?.({ content });
    }
    offset += line.length + 1;
  }
  return spans;
}

function spansOf(text: string, inFile: boolean): Span[] {
  const spans = bySecretlint(text);
  const each = (pattern: RegExp, secretOf: (match: string[], end: number) => string | false | undefined) => {
    for (const match of text.matchAll(pattern)) {
      const secret = secretOf(match, match.index + match[0].length);
      const start = secret ? match.index + Math.max(0, match[0].lastIndexOf(secret)) : 0;
      if (secret) spans.push([start, start + secret.length]);
    }
  };
  each(TOKEN, ([token]) => token);
  each(KEY, ([key = ''], end) => {
    const ending = KEY_END.exec(text.slice(end, end + 60))?.[0];
    return ending
      ? /[a-z0-9]{4}/i.test(key.slice(key.indexOf('-----', 5))) && key + ending
      : KEY_CUT_SHORT.exec(key)?.[0];
  });
  if (!inFile) each(LABELLED, ([, value = '']) => /\d/.test(value) && value);
  for (const { 1: user = '', 2: password = '', 3: host = '', index } of text.matchAll(URL_PASSWORD)) {
    const local = !host.includes('.') || /^127\.|^0\.0\.0\.0$/.test(host);
    const start = index + user.length + '://:'.length;
    const isStandIn = password === user || PLACEHOLDER.test(password);
    if (!isStandIn && !(inFile && local)) spans.push([start, start + password.length]);
  }
  return spans;
}

/** Vendors put this word in the keys that their documentation shows. */
export const isExample = (secret: string) => /EXAMPLE(?:KEY)?$/.test(secret);

/** With the environment's secrets, but for those that read like a word, which any file may hold. */
export const secretsInFile = (text: string) =>
  [...spansOf(text, true), ...valueSpans(text, { ordinaryToo: false })]
    .map((span) => text.slice(...span))
    .filter((secret) => !isExample(secret));

function without(text: string, values: Span[]): string {
  let kept = '';
  let done = 0;
  for (const [start, end] of [...spansOf(text, false), ...values].sort(([a], [b]) => a - b)) {
    if (start >= done) kept += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return kept + text.slice(done);
}

export const redacted = (text: string) => without(text, unquotedValueSpans(text, { ordinaryToo: true }));

/** For the names of tests and files, which must not change because some password is `postgres`. */
export const redactedNames = (text: string) => without(text, unquotedValueSpans(text, { ordinaryToo: false }));

/** Whether `stored` can be this text, redacted in a shell that had other variables than ours. */
export function isRedactionOf(stored: string, text: string): boolean {
  const parts = stored.split(REDACTED).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return stored === redacted(text) || (parts.length > 1 && new RegExp(`^${parts.join('\\S{8,400}')}$`).test(text));
}

const NAME_FIELD = /^(?:names?|fresh|files?|paths?|type|kind|status|state|outcome|verdict|role|launcher)$/;

function redactedField(field: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((inner) => redactedField(field, inner));
  if (typeof value !== 'string') return value;
  if (VERBATIM_FIELD.test(field)) return without(value, []);
  return NAME_FIELD.test(field) ? redactedNames(value) : redacted(value);
}

/** A copy of JSON data with each of its texts redacted. */
export const redactedData = <T>(data: T): T =>
  JSON.parse(
    JSON.stringify(data, function (this: unknown, field, value) {
      // A list's texts were redacted under the name of the list.
      return Array.isArray(this) ? value : redactedField(field, value);
    }),
  );
