// The view in which a game is played.

import { BoardView } from "./board.ts";
import { BusyLine } from "./busy.ts";
import { button, failure, onSubmit, part, typeset } from "./dom.ts";
import type { Engine } from "./engine.ts";
import type { GameRecord, GameView } from "./protocol.ts";
import type { Store } from "./store.ts";

export function newGame(position: string): GameRecord {
  return { position, players: null, calculatorOpens: false, moves: [] };
}

export class PlayView {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #root = part("#game");
  readonly #said = part("#said");
  readonly #position = part<HTMLInputElement>("#position");
  readonly #opponent = part<HTMLSelectElement>("#opponent");
  readonly #names = [part<HTMLInputElement>("#first"), part<HTMLInputElement>("#second")] as const;
  readonly #board = new BoardView(part("#board"), (move) => this.#say(move));
  readonly #onView: (view: GameView) => void;
  #steps: Promise<void> | undefined;

  constructor(store: Store, engine: Engine, onView: (view: GameView) => void) {
    this.#store = store;
    this.#engine = engine;
    this.#onView = onView;
    this.#busy = new BusyLine(part("#play .busy"), engine);
    const form = part<HTMLFormElement>("#new-game");
    onSubmit(form, () => {
      this.start(this.#chosen());
      part("#status").scrollIntoView({ block: "nearest" });
    });
    this.#opponent.addEventListener("change", () => form.requestSubmit());
    for (const preset of form.querySelectorAll<HTMLElement>("[data-position]")) {
      preset.addEventListener("click", () => {
        this.#position.value = preset.dataset.position ?? "";
        form.requestSubmit();
      });
    }
    for (const request of this.#root.querySelectorAll<HTMLElement>("[data-say]")) {
      request.addEventListener("click", () => this.#say(request.dataset.say ?? ""));
    }
    const typed = part<HTMLInputElement>("#move");
    onSubmit(part("#typed-move"), () => {
      if (this.#say(typed.value)) typed.value = "";
    });
  }

  /** Shows the stored game, unless a game is shown already. */
  open(): void {
    if (!this.#steps) this.start(this.#store.session.game ?? newGame(this.#position.value));
  }

  start(game: GameRecord, line?: string): void {
    this.#position.value = game.position;
    this.#opponent.value = game.players ? "person" : "calculator";
    part("#names").hidden = !game.players;
    if (game.players) [this.#names[0].value, this.#names[1].value] = game.players;
    this.#engine.stop();
    this.#step(game, line);
  }

  #chosen(): GameRecord {
    const name = ({ value, defaultValue }: HTMLInputElement) => value.trim() || defaultValue;
    const game = newGame(this.#position.value);
    if (this.#opponent.value === "person")
      game.players = [name(this.#names[0]), name(this.#names[1])];
    return game;
  }

  /** A line is dropped while the calculator thinks, since it was meant for another position. */
  #say(line: string): boolean {
    const { game } = this.#store.session;
    if (!game || this.#root.ariaBusy === "true") return false;
    this.#step(game, line);
    return true;
  }

  #step(game: GameRecord, line?: string): void {
    this.#root.ariaBusy = "true";
    const step: Promise<void> = Promise.resolve(this.#steps).then(async () => {
      const lost = await this.#busy.ask("Thinking", { kind: "play", game, line }, (event) => {
        if (event.kind === "game") this.#show(event);
        if (event.kind === "refusal") typeset(this.#said, event.html);
      });
      if (lost) {
        const goOn = button("Go on", () => this.#step(this.#store.session.game ?? game));
        this.#said.replaceChildren(failure(lost), goOn);
      }
      if (this.#steps === step) this.#root.ariaBusy = "false";
    });
    this.#steps = step;
  }

  #show(view: GameView): void {
    const { game, isOver } = view;
    this.#store.session.game = game;
    this.#store.save();
    this.#board.show(view.board);
    typeset(part("#status"), view.status);
    typeset(this.#said, view.said);
    typeset(part("#history"), view.history);
    const isPossible = {
      hint: !isOver,
      why: !isOver,
      undo: game.moves.length > 0,
      pass: !isOver && game.moves.length === 0 && !game.players,
    };
    for (const [request, possible] of Object.entries(isPossible)) {
      part<HTMLButtonElement>(`[data-say=${request}]`).disabled = !possible;
    }
    part("#draw-game").dataset.run = view.replay;
    this.#onView(view);
  }
}
