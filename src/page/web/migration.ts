// Making pieces of work of the sessions that the first release stored.

import { button, download, notify } from "./dom.ts";
import * as storage from "./storage.ts";
import { contentOf, NO_CONTENT } from "./work.ts";

const CURRENT = "ordinal-chomp.session";
const OLD_KEY = /^ordinal-chomp\.(session$|aside\.|unreadable$|link#)/;

function likeness({ work, text }: storage.Stored): string {
  return work ? contentOf(work) + (work.game?.moves.length ? work.game.position : "") : text;
}

/** Gives the work that the first release would have shown in this tab, if there was one. */
export function migrate(): string | undefined {
  const old = (["sessionStorage", "localStorage"] as const).flatMap((name) => {
    const area = storage.area(name);
    const keys = Object.keys(area).filter((key) => OLD_KEY.test(key));
    return keys.map((key) => ({ area, key, text: area[key] ?? "" }));
  });
  if (old.length === 0) return undefined;
  // It set the same session aside again and again.
  const ids = new Map(storage.readAll().map((stored) => [likeness(stored), stored.id]));
  const current = old.filter(({ key }) => key === CURRENT);
  let [shown, others]: [string | undefined, number] = [undefined, 0];
  for (const each of new Set([...current, ...old])) {
    const { area, key, text } = each;
    const stored = storage.parse(storage.newId(), text);
    const [{ id, work, damage }, like] = [stored, likeness(stored)];
    const rescue = button("Download it", () => download("session.json", text));
    // There may be no room for both.
    delete area[key];
    try {
      if (!ids.has(like) && (like !== NO_CONTENT || each === current[0])) {
        const [edited, isFromLink] = [key === CURRENT ? Date.now() : null, key.includes("#")];
        storage.write(id, work ? { ...work, edited, isFromLink } : text);
        ids.set(like, id);
        if (damage) notify(`A stored session cannot be opened: ${damage}.`, rescue);
        else if (each !== current[0]) others++;
      }
      if (work && each === current[0]) shown = ids.get(like);
    } catch {
      area[key] = text;
      notify("A stored session cannot be opened, since the browser's storage is full.", rescue);
    }
  }
  if (others > 0) notify("The sessions of your other tabs are now under My work.");
  return shown;
}
