// What counts as the visitor's work, and how it is described.

import { isOwn } from "./examples.ts";
import { emptyWork, type Session, type Work } from "./session.ts";

const LONGEST_TITLE = 60;

/** What could be lost, as a text to compare. Looking at a view, a board or an example adds nothing. */
export function contentOf({ inputs, draft, files, game, earlierGames }: Session): string {
  // The module respells the moves of a link, which is no edit.
  const moves = game?.moves.map((move) => move.replaceAll(" ", "")) ?? [];
  return JSON.stringify([inputs, draft, files.filter(isOwn), moves, earlierGames]);
}

export const NO_CONTENT = contentOf(emptyWork());

export function isBlank(work: Work): boolean {
  return work.name === null && contentOf(work) === NO_CONTENT;
}

/** Work that has no name goes by what it begins with. */
export function titleOf({ name, inputs, draft, files, game, earlierGames }: Work): string {
  const first = [game, ...earlierGames].findLast((it) => it?.moves.length);
  const played = first ? `A game on ${first.position}` : draft;
  const text = files.find(isOwn)?.name ?? inputs[0]?.text ?? played;
  const start = text.length > LONGEST_TITLE ? `${text.slice(0, LONGEST_TITLE)}…` : text;
  return name ?? (start.replace(/\s+/g, " ").trim() || "Untitled");
}

/** Such as "3 statements" and "1 script". */
export function partsOf({ inputs, files, game, earlierGames }: Session): string[] {
  const counts = {
    statement: inputs.length,
    script: files.filter(isOwn).length,
    game: earlierGames.length + (game?.moves.length ? 1 : 0),
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count}\u00A0${noun}${count === 1 ? "" : "s"}`);
}
