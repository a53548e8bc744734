// How tests, assertions and marks are written in each language. The patterns see code with its comments and the
// insides of its strings blanked.

export interface Language {
  /** The files that may hold tests. */
  files: RegExp;
  /** Of those, the ones whose tests the runner collects, where that goes by name. */
  collected?: RegExp;
  /** Blocks end where their indentation does. */
  indented?: boolean;
  /** Comments in the first group, or a string. */
  lexemes: RegExp;
  /** The test's name is the first group. */
  test: RegExp;
  assertion: RegExp;
  /** Marks that stand before the test that they apply to, and marks that stand inside it. */
  markBefore: RegExp;
  markInside: RegExp;
}

const C_COMMENT = String.raw`(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))`;
const QUOTED = String.raw`"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'`;
const JS_REGEX = String.raw`(?<=[(,=:] ?)\/(?:[^/\\\n]|\\.)+\/`;
const lexemes = (...parts: string[]) => new RegExp(parts.join('|'), 'g');
const NONE = /(?!)/g;

const LANGUAGES: Language[] = [
  {
    files:
      /(?:(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/.*|[._-](?:test|spec|cy)s?|(?:^|\/)tests?(?:[-_.][^/]*)?)\.[cm]?[jt]sx?$/,
    lexemes: lexemes(C_COMMENT, QUOTED, '`(?:[^`\\\\]|\\\\[\\s\\S])*`', JS_REGEX),
    test: /(?<![\w$.])(?:t\.)?[xf]?(?:it|test|specify)(?:\s*\.(?:skip|only|todo|concurrent|serial|failing|fails|fixme|each|for|skipIf|runIf)(?:`[^`]*`|\((?!\s*['"`])(?:[^()]|\([^()]*\))*\)(?=\s*\())?)*\s*\(\s*(['"`][^'"`]*['"`]|[\w.]+(?=\s*,))/g,
    assertion:
      /(?<![\w$.])(?:expect(?:\.soft)?|(?:t\.)?assert\w*(?:\.\w+)*|t\.(?:is|not|true|false|ok|equal|deepEqual|throws\w*)|(?:deep)?[sS]trictEqual|deepEqual)\s*\(|\.should\b|\.expect\(|\bprocess\.exit\([1-9]/g,
    markBefore:
      /(?<![\w$.])(?:(?:it|test|describe|suite|context)(?:\.(?:concurrent|serial|describe))?\s*\.(?:skip|only|todo|failing|fails|fixme|skipIf|runIf)\b|(?:x(?:it|test|describe)|f(?:it|describe))(?=\s*(?:\(\s*['"`]|\.each)))/g,
    markInside:
      /\b(?:t|this|ctx|context)\.(?:skip|todo)\(|(?<=\b(?:it|test|describe|suite)\(\s*['"`] *['"`],\s*\{[^{}]{0,80})\b(?:skip|only|todo):(?!\s*false)/g,
  },
  {
    files: /(?:(?:^|\/)(?:tests?\/.*|test_[^/]*|tests?|conftest)|_test)\.py$/,
    collected: /(?:(?:^|\/)test[^/]*|_tests?)\.py$/,
    indented: true,
    lexemes: lexemes('(#.*)', String.raw`"""[\s\S]*?"""|'''[\s\S]*?'''`, QUOTED),
    test: /\bdef\s+(test\w*)\s*\(/g,
    assertion: /(?<![\w.])assert\b|\b(?:assert\w+|raises|warns|fail)\s*\(/g,
    markBefore:
      /\b(?:mark\.(?:skip|skipif|xfail)|unittest\.(?:skip\w*|expectedFailure))\b|@(?:skip\w*|expectedFailure)\b/g,
    markInside:
      /\b(?:pytest\.(?:skip|xfail|importorskip)|skipTest|SkipTest)\b|\bcollect_ignore\w*|\b__test__\s*=\s*False/g,
  },
  {
    files: /_test\.go$/,
    // A build constraint is a comment that can switch a whole file off, so it is left as code.
    lexemes: lexemes(String.raw`(\/\/(?!go:build| \+build).*|\/\*[\s\S]*?(?:\*\/|$))`, QUOTED, '`[^`]*`'),
    test: /(?:\bfunc\s+(?:\([^)]*\)\s*)?(?=Test|Fuzz|Example)|\bt\.Run\(\s*(?="))(\w+|"[^"]*")/g,
    assertion:
      /\b(?:t|tb|f)\.(?:Errorf?|Fatalf?|Fail|FailNow)\(|\b(?:assert|require)\.\w+\(|\b(?:s|suite)\.(?:Require\(\)\.)?(?:(?:Not)?(?:Equal\w*|Nil|Contains|Empty)|True|False|Len|(?:No)?Error\w*)\(/g,
    markBefore: NONE,
    markInside: /\.Skip(?:f|Now)?\(|\/\/(?:go:build| \+build) .*/g,
  },
  {
    files: /\.rs$/,
    lexemes: lexemes(C_COMMENT, String.raw`r#+"[\s\S]*?"#+|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.)'`),
    test: /#\[(?:\w+::)?(?:test|rstest|test_case)\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\s+)?(?:async\s+)?fn\s+(\w+)/g,
    assertion: /\b(?:prop_)?assert\w*!/g,
    markBefore: /#\[(?:cfg_attr\([^\]]*)?\b(?:ignore|should_panic)\b|#\[cfg\((?:any\(\)|false)\)\]/g,
    markInside: NONE,
  },
  {
    files: /(?:(?:^|\/)tests?\/.*|Tests?|IT|(?:^|\/)Test\w*)\.java$/,
    lexemes: lexemes(C_COMMENT, String.raw`"""[\s\S]*?"""`, QUOTED),
    test: /(?:@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest)\b[^;]{0,600}?\bvoid\s+|\bpublic\s+void\s+(?=test))(\w+)\s*\(/g,
    assertion: /\b(?:assert\w*|verify\w*|fail)\s*\(|\bassert\s/g,
    markBefore:
      /@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On)\w*)\b|(?<=@Test\s*\([^)]{0,200})\benabled\s*=\s*false/g,
    markInside: /\bassume(?:True|False|That)\s*\(/g,
  },
];

export const languageOf = (path: string) => LANGUAGES.find(({ files }) => files.test(path));
