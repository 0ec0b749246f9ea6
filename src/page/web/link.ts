// A session in the fragment of an address, which a browser sends to no server.

import type { Engine } from "./engine.ts";
import { loadedBy } from "./files.ts";
import {
  checkVersion,
  parseLink,
  type Session,
  Unreadable,
  VERSION,
  type Work,
} from "./session.ts";

/** A short link could otherwise unpack to gigabytes. */
const MOST_BYTES = 8 << 20;
/** Firefox opens no address of over 1 MiB. */
const LONGEST = 1_000_000;

/** Only what the present view shows is given away, with the files that it loads. */
async function shared(session: Session, engine: Engine): Promise<Partial<Session>> {
  const { view, inputs, game, files, editing, isChecked } = session;
  switch (view) {
    case "calculator":
      return { view, inputs };
    case "play":
      return { view, game };
    case "script": {
      const own = files.filter(({ name }) => name === editing);
      const others = files.filter(({ name }) => name !== editing);
      const loaded = await loadedBy(own[0]?.text ?? "", others, engine);
      return { view, files: [...own, ...loaded], editing, isChecked };
    }
  }
}

export async function toFragment(session: Session, engine: Engine): Promise<string> {
  const json = new Blob([JSON.stringify({ version: VERSION, ...(await shared(session, engine)) })]);
  if (json.size > MOST_BYTES) throw new Unreadable("it would hold more than 8 MiB");
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > LONGEST) throw new Unreadable("browsers open no link of over 1 MB");
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function fromFragment(fragment: string): Promise<Work> {
  const [, version, base64] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (base64 === undefined) throw new Unreadable("it does not start with a version, such as #v1.");
  checkVersion(Number(version));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  let json: string;
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (it) => it.charCodeAt(0))]).stream();
    const bytes = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    json = await new Response(bytes).text();
  } catch {
    const isLarge = size > MOST_BYTES;
    throw new Unreadable(isLarge ? "it holds more than 8 MiB" : "it is damaged, or was cut short");
  }
  return parseLink(json);
}
