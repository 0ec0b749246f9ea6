// The page holds its module in base 64, so that it is one file that opens from a disk.
//
// Brotli makes the module a quarter smaller than gzip does. Few browsers let a script unpack it, so
// the page holds a decoder too.

import startDecoder, { decompress } from "brotli-dec-wasm/web";
import { part } from "./dom.ts";

const embedded = (id: string) => fetch(`data:application/wasm;base64,${part(id).textContent}`);

export async function compile(): Promise<WebAssembly.Module> {
  const [packed] = await Promise.all([
    embedded("#module").then((response) => response.arrayBuffer()),
    startDecoder({ module_or_path: embedded("#decoder") }),
  ]);
  return WebAssembly.compile(decompress(new Uint8Array(packed)) as Uint8Array<ArrayBuffer>);
}
