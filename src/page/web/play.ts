// The view in which a game is played.

import { BoardView } from "./board.ts";
import { BusyLine } from "./busy.ts";
import { CellDialog } from "./cell.ts";
import { button, failure, onSubmit, part, toast, typeset } from "./dom.ts";
import { EarlierGames } from "./earlier.ts";
import type { Engine } from "./engine.ts";
import { ignoreRepeats } from "./gesture.ts";
import type { GameRecord, GameView } from "./protocol.ts";
import { newGame, SetupForm } from "./setup.ts";
import type { Store } from "./store.ts";

export { newGame };

/** Milliseconds for which a bite is in view, at least, before the reply to it. */
const PAUSE = 800;

const reveal = (target: Element | null) =>
  target?.scrollIntoView({ block: "nearest", inline: "nearest" });

export class PlayView {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #dialog: CellDialog;
  readonly #earlier: EarlierGames;
  readonly #root = part("#game");
  readonly #said = part("#said");
  readonly #typed = part<HTMLInputElement>("#move");
  readonly #board = new BoardView(part("#board"), (spot) => this.#choose(spot));
  readonly #setup = new SetupForm(
    (game) => this.#begin(game),
    () => this.#seatPlayers(),
  );
  readonly #onView: (view: GameView) => void;
  #steps: Promise<unknown> | undefined;
  #shown: GameView | undefined;
  #lastFocus: HTMLElement | undefined;

  constructor(store: Store, engine: Engine, onView: (view: GameView) => void) {
    this.#store = store;
    this.#engine = engine;
    this.#onView = onView;
    this.#busy = new BusyLine(part("#play .busy"), engine);
    this.#dialog = new CellDialog(engine, (move) => this.#say(move));
    this.#earlier = new EarlierGames(
      store,
      (game) => this.#begin(game),
      () => this.#mendFocus(),
    );
    this.#root.addEventListener("focusin", ({ target }) => {
      this.#lastFocus = target as HTMLElement;
    });
    for (const request of this.#root.querySelectorAll<HTMLElement>("[data-say]")) {
      request.addEventListener("click", () => this.#say(request.dataset.say ?? ""));
    }
    part("#again").addEventListener("click", () => {
      if (this.#shown) this.start(newGame(this.#shown.game.position, this.#setup.game.players));
    });
    // A line stays until it has made a move, so that a slip can be mended.
    onSubmit(part("#typed-move"), async () => {
      const [line, before] = [this.#typed.value, this.#shown?.replay];
      this.#typed.setSelectionRange(0, line.length);
      await this.#say(line);
      if (this.#shown?.replay !== before && this.#typed.value === line) this.#typed.value = "";
    });
  }

  /** Shows the stored game, unless a game is shown already. */
  open(): void {
    if (this.#steps) return;
    const game = this.#store.session.game ?? this.#setup.game;
    this.#setup.fill(game);
    this.#step(game);
  }

  /** Puts a game in the place of the present one, which is kept, and then chooses a `spot` of it. */
  async start(game: GameRecord, spot?: string): Promise<void> {
    if ((await this.#replace(game)) && spot) this.#choose(spot);
  }

  /** Starts a game from a control that may be far from the board. */
  #begin(game: GameRecord): void {
    this.#replace(game, () => {
      part("#play").focus({ preventScroll: true });
      reveal(part("#headline"));
    });
  }

  #replace(game: GameRecord, onReplace?: () => void): Promise<boolean> {
    ignoreRepeats();
    this.#setup.fill(game);
    this.#engine.stop();
    return this.#step(game, undefined, () => {
      this.#earlier.exchange(this.#shown?.isOver ? null : this.#store.session.game, game);
      onReplace?.();
    });
  }

  /** A change of players holds at once before the first move, and otherwise for the next game. */
  #seatPlayers(): void {
    const game = this.#awaitingLine;
    if (game?.moves.length === 0) this.#step({ ...game, players: this.#setup.game.players });
    else toast("That holds from the next game.");
  }

  /** The game, unless the calculator is at work. A line would then be meant for another position. */
  get #awaitingLine(): GameRecord | undefined {
    return this.#root.ariaBusy === "true" ? undefined : this.#shown?.game;
  }

  #choose(spot: string): void {
    const [game, { prefix, move, ask }] = [this.#awaitingLine, this.#board.dataAt(spot)];
    if (move) this.#say(prefix + move);
    else if (game && ask) this.#dialog.ask({ game, prefix, coordinates: JSON.parse(ask) });
  }

  async #say(line: string): Promise<void> {
    ignoreRepeats();
    const game = this.#awaitingLine;
    if (game) await this.#step(game, line);
  }

  /** Runs after the steps before it. It gives whether its game is shown, and waits for a line. */
  async #step(game: GameRecord, line?: string, onAccept?: () => void): Promise<boolean> {
    this.#root.ariaBusy = "true";
    const step = Promise.resolve(this.#steps).then(() => this.#converse(game, line, onAccept));
    this.#steps = step;
    const isAccepted = await step;
    if (this.#steps !== step) return false;
    this.#root.ariaBusy = "false";
    this.#mendFocus();
    return isAccepted;
  }

  /** The module sends a view once it has accepted the game and the line, and another with its reply. */
  async #converse(game: GameRecord, line?: string, onAccept?: () => void): Promise<boolean> {
    let pause: Promise<void> | undefined;
    let reply: Promise<void> | undefined;
    const lost = await this.#busy.ask("Thinking", { kind: "play", game, line }, (event) => {
      if (event.kind === "refusal") {
        typeset(this.#said, event.html);
        reveal(this.#said);
      }
      if (event.kind !== "game") return;
      if (pause) reply = pause.then(() => this.#show(event));
      else {
        onAccept?.();
        this.#show(event);
        pause = new Promise((resolve) => setTimeout(resolve, PAUSE));
      }
    });
    await reply;
    if (lost) {
      const goOn = () => this.#step(this.#store.session.game ?? game);
      this.#said.replaceChildren(failure(lost), button("Go on", goOn));
    }
    return pause !== undefined;
  }

  #show(view: GameView): void {
    const { game, isOver, sample } = view;
    const hasMoved = view.replay !== this.#shown?.replay;
    this.#shown = view;
    this.#store.session.game = game;
    this.#store.save();
    this.#root.classList.toggle("over", isOver);
    this.#root.classList.toggle("moved", hasMoved);
    for (const name of ["status", "rules", "said", "history"] as const) {
      typeset(part(`#${name}`), view[name]);
    }
    this.#board.show(view.board);
    this.#typed.placeholder = sample ? `Or type a move: ${sample}` : "Or type a move";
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
    this.#mendFocus();
    this.#revealNews(view, hasMoved);
    this.#onView(view);
  }

  /** If there is no room for all of it, what comes last here wins. */
  #revealNews({ isOver, said }: GameView, hasMoved: boolean): void {
    if (hasMoved) reveal(this.#root.querySelector(".latest.chosen"));
    else if (said) reveal(this.#said);
    if (hasMoved && isOver) reveal(part("#headline"));
    const hint = this.#root.querySelector<HTMLElement>("button.hinted");
    hint?.focus({ preventScroll: true });
    reveal(hint);
  }

  /** If the control that had the focus is gone or disabled, the next thing to do gets it. */
  #mendFocus(): void {
    const last = this.#lastFocus;
    const isUsable = (it: HTMLElement) => it.offsetParent !== null && !it.matches(":disabled");
    const isElsewhere = document.activeElement !== last && document.activeElement !== document.body;
    if (!last || isUsable(last) || isElsewhere) return;
    const next = this.#root.querySelectorAll<HTMLElement>('#again, #board [tabindex="0"], #move');
    Array.from(next).find(isUsable)?.focus({ preventScroll: true });
  }
}
