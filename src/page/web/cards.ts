// An answer on the page, with the buttons that copy and save it.

import { copyAsTyped, selectWhole } from "./clipboard.ts";
import { button, copy, download, element } from "./dom.ts";
import { fold } from "./explanation.ts";
import { layOut } from "./layout.ts";
import type { Card, GameRecord, Step } from "./protocol.ts";

document.addEventListener("copy", copyAsTyped);
document.addEventListener("click", selectWhole);

/** Room for as many answers as a browser sets in a moment. */
export class Ration {
  #cards = 500;
  #characters = 600_000;
  refused = 0;

  admits({ html }: Card): boolean {
    const hasRoom = this.#cards-- > 0 && this.#characters > 0;
    this.#characters -= html.length;
    if (!hasRoom) this.refused++;
    return hasRoom;
  }
}

/** The `steps` give a calculator the names that the statement had. */
export function showCard(
  card: Card,
  play: (game: GameRecord) => void,
  steps: () => Step[],
): HTMLElement {
  const answer = element("div", "answer");
  layOut(answer, card.html);
  const { latex, game, downloads } = card;
  const tools = element("p", "tools", ...answer.querySelectorAll(".further > *"));
  answer.querySelector(".further")?.remove();
  if (game) tools.append(button("Play this game", () => play(game), "example"));
  if (latex) tools.append(button("Copy LaTeX", () => copy("The LaTeX", latex), "quiet"));
  for (const { label, name, text } of downloads) {
    tools.append(button(`Download ${label}`, () => download(name, text), "quiet"));
  }
  if (tools.hasChildNodes()) answer.append(tools);
  if (card.explanation) {
    const [toggle, pane] = fold(card.explanation, card.script, steps);
    tools.prepend(toggle);
    answer.append(tools, pane);
  }
  return answer;
}
