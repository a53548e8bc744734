// The bundler replaces this file with one that loads the library at the first call. `import()` would make every caller
// that prints or stores a text asynchronous.
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

export const secretlintRules = () => rules;
