// Lines at the foot of a terminal that are kept up to date, below whatever else is printed.
import { oneLine } from '../workspace/text.ts';

/** A character may be two cells wide, so only the terminal can make sure that a line takes one row. */
const unwrapped = (text: string) => `\u001b[?7l${text}\u001b[?7h`;

export function liveLines(json: boolean, { stdout, stderr }: Pick<NodeJS.Process, 'stdout' | 'stderr'> = process) {
  const on = !json && stdout.isTTY && process.env.TERM !== 'dumb';
  let drawn = 0;
  const erase = () => {
    if (drawn > 0) stdout.write(`\u001b[${drawn}F\u001b[J`);
    drawn = 0;
  };
  // Lower layers print warnings, which would move the cursor from under the lines.
  const { write } = stderr;
  if (on)
    stderr.write = (...args: unknown[]) => {
      erase();
      return Reflect.apply(write, stderr, args);
    };
  return {
    on,
    erase,
    draw(lines: () => string[]) {
      if (!on) return;
      const rows = lines().map((line) => `${oneLine(line, (stdout.columns || 80) - 1)}\n`);
      erase();
      stdout.write(unwrapped(rows.join('')));
      drawn = rows.length;
    },
    end() {
      erase();
      stderr.write = write;
    },
  };
}

/** Shows what is under way and for how long, until the function that it returns is called. */
export function showRunning(json: boolean, what: string, streams?: Parameters<typeof liveLines>[1]): () => void {
  const live = liveLines(json, streams);
  let seconds = 0;
  const draw = () => live.draw(() => [`${what} · ${seconds++} s`]);
  const timer = setInterval(draw, 1000).unref();
  draw();
  return () => {
    clearInterval(timer);
    live.end();
  };
}
