// Which of the open files a script needs.

import type { Engine } from "./engine.ts";
import type { ScriptFile } from "./session.ts";

/** The files as the module takes them. */
export function byName(files: ScriptFile[] = []): Record<string, string> {
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** Copies of the files that a script loads, itself or through them. */
export async function loadedBy(
  text: string,
  files: ScriptFile[],
  engine: Engine,
): Promise<ScriptFile[]> {
  // Most texts need no worker to tell.
  if (!/load/i.test(text)) return [];
  const copies = structuredClone(files);
  let names: string[] = [];
  await engine.ask({ kind: "loads", text, files: byName(copies) }, (event) => {
    if (event.kind === "loads") names = event.names;
  });
  return copies.filter(({ name }) => names.includes(name));
}
