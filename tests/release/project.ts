// The project that the release was frozen on. Nothing in it names a path, so its tree ids are the same everywhere.
export const SUITE = "test('a', () => {});\ntest('b', () => {});\n";

const AGENT = `cat > /dev/null
[ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
[ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE`;

/** Its check passes once `answer` holds "good", which its launcher sees to. */
export const projectFiles = (answer = 'bad') => ({
  '.ouroboros/config.json': JSON.stringify({
    checks: { test: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }' },
    launcher: ['sh', 'agent.sh'],
    worktreeDir: '../worktrees',
  }),
  'agent.sh': `${AGENT}\n`,
  'a.test.js': SUITE,
  answer: `${answer}\n`,
});
