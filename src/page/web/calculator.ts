// The view in which statements and their answers stack up.

import { BusyLine } from "./busy.ts";
import { showCard } from "./cards.ts";
import { button, download, element, failure, part } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { Journal, type Outcome, type PlacedCard } from "./journal.ts";
import { Prompt } from "./prompt.ts";
import type { GameRecord } from "./protocol.ts";
import type { Input } from "./session.ts";
import type { Store } from "./store.ts";
import { titleOf } from "./work.ts";

interface Entry {
  input: Input;
  isNew: boolean;
  article: HTMLElement;
}

export class CalculatorView {
  readonly #log = part("#transcript");
  readonly #store: Store;
  readonly #play: (game: GameRecord) => void;
  readonly #journal: Journal;
  /** The entries that have yet to run, and the note that says so if they are held up. */
  #waiting: Entry[] = [];
  readonly #heldUp = element(
    "p",
    "error",
    "The earlier names were not restored, so this has not run. ",
    button("Try again", () => this.#work(), "quiet"),
  );
  #working: Promise<void> | undefined;
  /** The statement that draws the game on the board, which is what a bare `replay` means. */
  replay = "replay";

  constructor(store: Store, engine: Engine, play: (game: GameRecord) => void) {
    this.#store = store;
    this.#play = play;
    this.#journal = new Journal(store, engine, new BusyLine(part("#calculator .busy"), engine));
    new Prompt(store, engine, (text) => this.run(/^replay$/i.test(text) ? this.replay : text));
    part("#save-session").addEventListener("click", () => {
      const words = titleOf(store.session).match(/[^\s/\\:*?"<>|.,]+/g) ?? [];
      download([...words, "session.chomp"].join("-"), this.#script());
    });
    part("#clear").addEventListener("click", () => {
      if (confirm("Clear all statements and names?")) this.#clear();
    });
    for (const [index, input] of store.session.inputs.entries()) {
      const [entry, outcome] = [this.#add(input, false), this.#journal.outcomes[index]];
      if (outcome) {
        for (const card of outcome.cards) this.#showCard(entry, card, outcome);
        this.#finish(entry, outcome);
      } else this.#waiting.push(entry);
    }
    this.#work();
  }

  /** Goes to where the visitor left off, or to the first answer of a link. */
  async resume(): Promise<void> {
    const { firstElementChild: first, lastElementChild: last } = this.#log;
    if (!first || !last) return;
    const isLink = this.#store.id === null;
    const reveal = () =>
      (isLink ? first : last).scrollIntoView({ block: isLink ? "start" : "nearest" });
    part("#statement").focus({ preventScroll: true });
    reveal();
    // Answers that are still to come will push it away, unless the visitor has moved on.
    const isLeftAlone = new Promise((resolve) => {
      for (const type of ["wheel", "pointerdown", "keydown"]) {
        addEventListener(type, () => resolve(false), { once: true });
      }
      Promise.resolve(this.#working).then(() => resolve(true));
    });
    if (await isLeftAlone) reveal();
  }

  run(text: string): void {
    const input = { text };
    this.#store.session.inputs.push(input);
    this.#store.save();
    const entry = this.#add(input, true);
    entry.article.scrollIntoView({ block: "nearest" });
    this.#waiting.push(entry);
    this.#work();
  }

  #add(input: Input, isNew: boolean): Entry {
    const article = element("article", "entry", element("pre", "input", input.text));
    article.ariaBusy = "true";
    this.#log.append(article);
    return { input, isNew, article };
  }

  #work(): void {
    this.#heldUp.remove();
    for (const { article } of this.#waiting) article.ariaBusy = "true";
    this.#working ??= this.#answerAll();
  }

  /** Without the earlier names nothing runs, and nothing is passed over either. */
  async #answerAll(): Promise<void> {
    while ((await this.#journal.restore()) && this.#waiting.length > 0) {
      const entry = this.#waiting.shift() as Entry;
      const { input, isNew, article } = entry;
      const outcome = await this.#journal.answer(input, isNew, (...it) =>
        this.#showCard(entry, ...it),
      );
      this.#finish(entry, outcome);
      if (!isNew || !article.isConnected) continue;
      article.scrollIntoView({ block: "nearest" });
      const [only, ...others] = outcome.cards;
      if (only?.game && others.length === 0) this.#play(only.game);
    }
    this.#working = undefined;
    for (const { article } of this.#waiting) article.ariaBusy = "false";
    this.#waiting[0]?.article.append(this.#heldUp);
  }

  #showCard({ input, article }: Entry, card: PlacedCard, outcome: Outcome): void {
    // The statement is named unless it is all that was typed.
    if (card.file !== null || /[;\n]/.test(input.text)) {
      article.append(element("p", "source", element("code", "", card.source)));
    }
    article.append(showCard(card, this.#play, () => this.#journal.stepsBefore(outcome, card)));
  }

  #finish({ input, article }: Entry, outcome: Outcome): void {
    const again = (why: string) =>
      element(
        "p",
        "aside",
        why,
        button("Run it again", () => this.run(input.text), "quiet"),
      );
    if (outcome.size > 0 && outcome.cards.length === 0) {
      article.append(again("This answer was too large to store. "));
    } else if (outcome.unseen > 0) {
      const advice = `${outcome.unseen} more answers are not shown here. Script suits long texts.`;
      article.append(element("p", "aside", advice));
    }
    if (outcome.failure) article.append(failure(outcome.failure));
    if (outcome.isCutShort) article.append(again("This did not run to its end. "));
    article.ariaBusy = "false";
  }

  #clear(): void {
    this.#log.replaceChildren();
    this.#waiting = [];
    this.#journal.clear();
  }

  /** The inputs as one script that does the same. What a script would read otherwise is a comment. */
  #script(): string {
    const parts = this.#store.session.inputs.map(({ text, completed }, index) => {
      const outcome = this.#journal.outcomes[index];
      if (completed !== undefined || outcome?.isCutShort || outcome?.isVerbatim === false) {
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
