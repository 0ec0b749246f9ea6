// The view in which statements and their answers stack up.

import { BusyLine } from "./busy.ts";
import { showCard } from "./cards.ts";
import { button, download, element, failure, part } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { Journal } from "./journal.ts";
import { Prompt } from "./prompt.ts";
import type { GameRecord } from "./protocol.ts";
import type { Input } from "./session.ts";
import type { Store } from "./store.ts";

export class CalculatorView {
  readonly #log = part("#transcript");
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #play: (game: GameRecord) => void;
  #journal: Journal;
  #queue: Promise<void> = Promise.resolve();
  /** The statement that draws the game on the board, which is what a bare `replay` means. */
  replay = "replay";

  constructor(store: Store, engine: Engine, play: (game: GameRecord) => void) {
    this.#store = store;
    this.#engine = engine;
    this.#play = play;
    this.#busy = new BusyLine(part("#calculator .busy"), engine);
    this.#journal = new Journal(store, engine, this.#busy);
    new Prompt(store, engine, (text) => this.run(/^replay$/i.test(text) ? this.replay : text));
    part("#save-session").addEventListener("click", () =>
      download("session.chomp", this.#script()),
    );
    part("#clear").addEventListener("click", () => {
      if (confirm("Clear all statements and names?")) this.#clear();
    });
    for (const input of store.session.inputs) this.#enter(input, false);
  }

  run(text: string): void {
    const input = { text, completed: 0 };
    this.#store.session.inputs.push(input);
    this.#store.save();
    this.#enter(input, true);
  }

  #enter(input: Input, isNew: boolean): void {
    const entry = element("article", "entry", element("pre", "input", input.text));
    const journal = this.#journal;
    const reveal = () => isNew && entry.scrollIntoView({ block: "nearest" });
    entry.ariaBusy = "true";
    this.#log.append(entry);
    reveal();
    this.#queue = this.#queue.then(async () => {
      if (journal !== this.#journal) return;
      const outcome = await journal.answer(input, isNew, (card) => {
        // The statement is named unless it is all that was typed.
        if (card.file !== null || /[;\n]/.test(input.text)) {
          entry.append(element("p", "source", element("code", "", card.source)));
        }
        entry.append(showCard(card, this.#play));
      });
      if (outcome.unseen > 0) {
        const advice = `${outcome.unseen} more answers are not shown here. Script suits long texts.`;
        entry.append(element("p", "aside", advice));
      }
      if (outcome.failure) entry.append(failure(outcome.failure));
      if (input.completed !== undefined) {
        const again = button("Run it again", () => this.run(input.text), "quiet");
        entry.append(element("p", "aside", "This did not run to its end. ", again));
      }
      entry.ariaBusy = "false";
      reveal();
      const [only, ...others] = outcome.cards;
      if (isNew && entry.isConnected && only?.game && others.length === 0) this.#play(only.game);
    });
  }

  #clear(): void {
    this.#engine.stop();
    this.#log.replaceChildren();
    this.#store.session.inputs = [];
    this.#store.answers = {};
    this.#store.save();
    this.#journal = new Journal(this.#store, this.#engine, this.#busy);
    this.#queue = this.#queue.then(() => this.#engine.forget());
  }

  /** The inputs as one script that does the same. What a script would read otherwise is a comment. */
  #script(): string {
    const parts = this.#store.session.inputs.map(({ text, completed }, index) => {
      const outcome = this.#journal.outcomes[index];
      if (completed !== undefined || outcome?.isVerbatim === false) {
        return `${text.replace(/^/gm, "# ")}\n${outcome?.script ?? ""}`;
      }
      // A faulty statement is fenced off, so that it joins no other.
      const fence = (isFaulty?: boolean) => (isFaulty ? ";\n" : "");
      const script = outcome?.script;
      return `${fence(script?.startsWith(";\n"))}${text}\n${fence(script?.endsWith("\n;\n"))}`;
    });
    return parts.join("");
  }
}
