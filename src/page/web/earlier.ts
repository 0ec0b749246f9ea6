// The games that others have replaced before their end. Each can be taken up again.

import { button, element, part } from "./dom.ts";
import { ignoreRepeats } from "./gesture.ts";
import type { GameRecord } from "./protocol.ts";
import type { Store } from "./store.ts";

const isSame = (a: GameRecord, b: GameRecord) => JSON.stringify(a) === JSON.stringify(b);

function title({ position, players, moves }: GameRecord): string {
  const count = moves.length === 1 ? "1 move" : `${moves.length} moves`;
  return `${position} after ${count}${players ? `, ${players.join(" and ")}` : ""}`;
}

export class EarlierGames {
  readonly #store: Store;
  readonly #resume: (game: GameRecord) => void;
  readonly #onForget: () => void;

  constructor(store: Store, resume: (game: GameRecord) => void, onForget: () => void) {
    this.#store = store;
    this.#resume = resume;
    this.#onForget = onForget;
    this.#show();
  }

  /** Keeps the game that was `left`, if it has begun, and drops the one that is `taken` up. */
  exchange(left: GameRecord | null, taken: GameRecord): void {
    if (left?.moves.length) {
      this.#drop(left);
      this.#store.session.earlierGames.unshift(left);
    }
    this.#drop(taken);
    this.#show();
  }

  #drop(game: GameRecord): void {
    const { session } = this.#store;
    session.earlierGames = session.earlierGames.filter((other) => !isSame(other, game));
  }

  #forget(game: GameRecord): void {
    ignoreRepeats();
    this.#drop(game);
    this.#store.save();
    this.#show();
    this.#onForget();
  }

  #show(): void {
    const items = this.#store.session.earlierGames.map((game) => {
      const forget = button("Forget", () => this.#forget(game), "quiet");
      forget.ariaLabel = `Forget ${title(game)}`;
      const resume = button(title(game), () => this.#resume(game), "example");
      return element("li", "", resume, forget);
    });
    part("#earlier ul").replaceChildren(...items);
    part("#earlier").hidden = items.length === 0;
  }
}
