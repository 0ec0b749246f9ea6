// The form that sets up a new game.

import { onSubmit, part } from "./dom.ts";
import type { GameRecord } from "./protocol.ts";

export function newGame(position: string, players: GameRecord["players"] = null): GameRecord {
  return { position, players, calculatorOpens: false, moves: [] };
}

export class SetupForm {
  readonly #position = part<HTMLInputElement>("#position");
  readonly #opponent = part<HTMLSelectElement>("#opponent");
  readonly #names = [part<HTMLInputElement>("#first"), part<HTMLInputElement>("#second")] as const;

  constructor(start: (game: GameRecord) => void, onPlayers: () => void) {
    const form = part<HTMLFormElement>("#new-game");
    onSubmit(form, () => start(this.game));
    for (const preset of form.querySelectorAll<HTMLElement>("[data-position]")) {
      preset.addEventListener("click", () => {
        this.#position.value = preset.dataset.position ?? "";
        start(this.game);
      });
    }
    for (const field of [this.#opponent, ...this.#names]) {
      field.addEventListener("change", () => {
        part("#names").hidden = !this.game.players;
        onPlayers();
      });
    }
  }

  get game(): GameRecord {
    const name = ({ value, defaultValue }: HTMLInputElement) => value.trim() || defaultValue;
    const [first, second] = this.#names;
    const isBetweenTwo = this.#opponent.value === "person";
    return newGame(this.#position.value, isBetweenTwo ? [name(first), name(second)] : null);
  }

  fill({ position, players }: GameRecord): void {
    this.#position.value = position;
    this.#opponent.value = players ? "person" : "calculator";
    part("#names").hidden = !players;
    if (players) [this.#names[0].value, this.#names[1].value] = players;
  }
}
