import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Replaces a span of the decoded text. The span begins and ends with a visible ASCII character. */
export interface Edit {
  offset: number;
  length: number;
  text: string;
}

/**
 * Makes the edits in the file's own bytes. Decoding moves offsets and loses bytes that aren't UTF-8, but it keeps
 * every visible ASCII character, so the nth "[" of the text is the nth "[" of the file.
 */
export function edited(bytes: Buffer, text: string, edits: Edit[]): Buffer {
  const encoding = getBOMEncoding(bytes);
  const [littleEndian, bigEndian] = [encoding === 'utf-16le', encoding === 'utf-16be'];
  const width = littleEndian || bigEndian ? 2 : 1;
  const unitAt = (at: number) => (littleEndian ? bytes.readUInt16LE(at) : bytes.readUIntBE(at, width));
  const encoded = (part: string) => {
    const units = Buffer.from(part, width === 2 ? 'utf16le' : 'utf8');
    return bigEndian ? units.swap16() : units;
  };
  let [read, byte] = [0, 0];
  const bytePast = (offset: number) => {
    for (; read <= offset; read++) {
      const code = text.charCodeAt(read);
      if (code <= 0x20 || code >= 0x7f) continue;
      while (unitAt(byte) !== code) byte += width;
      byte += width;
    }
    return byte;
  };
  const parts: Buffer[] = [];
  let kept = 0;
  for (const edit of edits.toSorted((one, other) => one.offset - other.offset)) {
    parts.push(bytes.subarray(kept, bytePast(edit.offset) - width), encoded(edit.text));
    kept = bytePast(edit.offset + edit.length - 1);
  }
  return Buffer.concat([...parts, bytes.subarray(kept)]);
}
