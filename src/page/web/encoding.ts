// A file as text, and back again byte for byte.

import type { Encoding, ScriptFile } from "./session.ts";

const LARGEST = 4 << 20;
const MARKS: [Encoding, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** It throws the reason if the file is no text, or could not be given back as it is. */
export async function decode(file: File): Promise<ScriptFile> {
  if (file.size > LARGEST) throw new Error("the page takes files of up to 4 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [byteOrderMark] = MARKS.find(([, mark]) => mark.every((it, at) => it === bytes[at])) ?? [];
  const text = new TextDecoder(byteOrderMark).decode(bytes);
  const line = (flaw: string) => text.split(flaw, 1)[0]?.split(/\r\n?|\n/).length;
  if (text.includes("\0")) {
    throw new Error(
      `line ${line("\0")} has a zero byte, so this is a binary file, UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8`,
    );
  }
  const decoded = { name: file.name, text, byteOrderMark };
  const back = encode(decoded);
  if (back.length !== bytes.length || back.some((it, at) => it !== bytes[at])) {
    const fault = byteOrderMark ? "is damaged" : "is not in UTF-8, but perhaps in Windows-1252";
    throw new Error(`line ${line("\uFFFD")} ${fault}, and would be spoilt; save it as UTF-8`);
  }
  return decoded;
}

export function encode({ text, byteOrderMark }: ScriptFile): Uint8Array<ArrayBuffer> {
  const marked = byteOrderMark ? `\uFEFF${text}` : text;
  if (!byteOrderMark || byteOrderMark === "utf-8") return new TextEncoder().encode(marked);
  const units = new DataView(new ArrayBuffer(2 * marked.length));
  for (let at = 0; at < marked.length; at++) {
    units.setUint16(2 * at, marked.charCodeAt(at), byteOrderMark === "utf-16le");
  }
  return new Uint8Array(units.buffer);
}
