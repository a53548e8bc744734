// Writes that leave a file whole or unchanged, also when a full disk cuts them short.
import * as fs from 'node:fs';

/** Keeps the file's mode, and a link to it. `beforeReplacing` can call the write off by throwing. */
export function writeWhole(path: string, content: string | Buffer, beforeReplacing?: () => void): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device must not be replaced.
  if (old && !old.isFile()) {
    fs.writeFileSync(path, content);
    return;
  }
  const target = old ? fs.realpathSync(path) : path;
  // Processes in different containers can have the same id.
  const draft = `${target}.${process.pid}${Math.random().toString(36).slice(2, 8)}`;
  const file = fs.openSync(draft, 'wx', old?.mode);
  try {
    // Unlike a single write, this goes on after a short one, and so meets the error.
    fs.writeFileSync(file, content);
    if (old) inherit(file, old);
    fs.fsyncSync(file);
    beforeReplacing?.();
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

function inherit(file: number, { mode, uid, gid }: fs.Stats): void {
  try {
    fs.fchmodSync(file, mode);
    fs.fchownSync(file, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems have no owners or modes.
  }
}

/** A line that was cut short is taken back, or the next one would be joined to it. */
export function appendWhole(path: string, text: string): void {
  const file = fs.openSync(path, 'a');
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    while (written < bytes.length) written += fs.writeSync(file, bytes, written);
  } catch (error) {
    if (written > 0) fs.ftruncateSync(file, fs.fstatSync(file).size - written);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}
