import assert from 'node:assert/strict';
import { test } from 'node:test';
import { liveLines, showRunning } from '../../scripts/cli/live.ts';

test('live lines are drawn with wrapping off, and are erased before a warning moves the cursor', () => {
  process.env.TERM = 'xterm';
  let screen = '';
  const write = (text) => {
    screen += text;
  };
  const streams = { stdout: { isTTY: true, columns: 6, write }, stderr: { write } };
  const live = liveLines(false, streams as never);
  live.draw(() => ['日本語です', 'too long']);
  streams.stderr.write('warning\n');
  live.end();
  assert.equal(screen, '\u001b[?7l日本語です\ntoo …\n\u001b[?7h\u001b[2F\u001b[Jwarning\n');
  assert.equal(streams.stderr.write, write);

  screen = '';
  showRunning(false, 'Go', { ...streams, stdout: { isTTY: true, write } } as never)();
  assert.equal(screen, '\u001b[?7lGo · 0 s\n\u001b[?7h\u001b[1F\u001b[J');
});
