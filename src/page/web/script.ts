// The view in which scripts are written, opened and checked.

import { BusyLine } from "./busy.ts";
import { Ration, showCard } from "./cards.ts";
import { FileChooser } from "./chooser.ts";
import { button, element, failure, onSubmit, part } from "./dom.ts";
import { Editor, tone } from "./editor.ts";
import type { Engine } from "./engine.ts";
import { WORKED } from "./examples.ts";
import { byName } from "./files.ts";
import { type Effect, stepsOf } from "./journal.ts";
import type { Card, GameRecord, Step } from "./protocol.ts";
import type { ScriptFile } from "./session.ts";
import type { Store } from "./store.ts";

export class ScriptView {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #play: (game: GameRecord) => void;
  readonly #chooser: FileChooser;
  readonly #editor = new Editor(() => {
    this.#checked.delete(this.#chooser.file);
    this.#outdate(this.#hasResults);
  });
  /** These are checked again when the visitor returns to them, since a file that they load may have changed. */
  readonly #checked = new WeakSet<ScriptFile>();
  readonly #count = part("#count");
  readonly #results = part("#results");
  /** It counts the changes of the text, since a verdict holds only for the text that it was given. */
  #edition = 0;
  #checks: Promise<void> = Promise.resolve();
  #isOpen = false;

  constructor(store: Store, engine: Engine, play: (game: GameRecord) => void) {
    this.#store = store;
    this.#engine = engine;
    this.#play = play;
    this.#busy = new BusyLine(part("#script .busy"), engine);
    this.#chooser = new FileChooser(store.session, (file) => {
      this.#editor.show(file);
      this.#clear();
      if (this.#checked.has(file)) this.#check();
    });
    onSubmit(part("#editing"), () => this.#check());
    this.#editor.field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#check();
    });
    for (const example of WORKED) {
      const show = () => {
        this.#chooser.chooseExample(example);
        this.#check();
      };
      part("#worked").append(button(example.name, show, "example"));
    }
  }

  /** Shows the stored script, with its verdicts if it had them. */
  open(): void {
    if (this.#isOpen) return;
    this.#isOpen = true;
    const { isChecked } = this.#store.session;
    this.#chooser.choose(this.#chooser.file.name);
    if (isChecked) this.#check();
  }

  get #hasResults(): boolean {
    return this.#results.hasChildNodes() || this.#count.hasChildNodes();
  }

  /** Ends any check, since its text is gone. */
  #outdate(isStale: boolean): void {
    this.#edition++;
    this.#engine.stop();
    this.#results.ariaBusy = "false";
    part("#script").classList.toggle("stale", isStale);
    part("#stale").hidden = !isStale;
    this.#store.session.isChecked = false;
    this.#store.save();
  }

  #clear(): void {
    this.#outdate(false);
    this.#editor.reset();
    this.#count.replaceChildren();
    this.#results.replaceChildren();
  }

  /** A text is checked once at a time, and not at all if it changes while it waits for its turn. */
  #check(): void {
    if (this.#results.ariaBusy === "true") return;
    this.#clear();
    this.#results.ariaBusy = "true";
    const edition = this.#edition;
    const isCurrent = () => edition === this.#edition;
    this.#checks = this.#checks.then(() => (isCurrent() ? this.#run(isCurrent) : undefined));
  }

  async #run(isCurrent: () => boolean): Promise<void> {
    const { name } = this.#chooser.file;
    const [expected, unexpected] = [new Ration(), new Ration()];
    let [errors, tally, isWhole] = [0, "", false];
    // That of the last statement of this file, which for the cards of another is their `load`.
    let line = 0;
    const effects: Effect[] = [];
    let step: Step | null = null;
    const files = byName(this.#store.session.files);
    const checked = this.#busy.ask("Checking", { kind: "check", name, files }, (event) => {
      if (event.kind === "tally") [tally, isWhole] = [event.text, event.isWhole];
      if (event.kind === "ended") step = event.step;
      if (event.kind !== "card" || !isCurrent()) return;
      if (event.file === name) {
        line = event.line;
        this.#editor.mark(line, event);
      } else if (event.verdict && !event.isAsExpected) {
        this.#editor.mark(line, { verdict: "failed", isAsExpected: false });
      }
      if (event.verdict === "error") errors++;
      const before = effects.length;
      if ((event.isAsExpected ? expected : unexpected).admits(event)) {
        this.#list(event, () => stepsOf(effects.slice(0, before)));
      }
      if (step) effects.push({ step, bindsAns: event.bindsAns });
      step = null;
    });
    // As in the command, each script starts with no names.
    this.#engine.forget();
    const lost = await checked;
    if (!isCurrent()) return;

    const lines = [
      lost && failure(lost),
      !isWhole && failure("The check did not reach the end, so later claims are unchecked."),
      !lost && element("p", "tally", tally.trimEnd() || "There are no claims."),
      errors > 0 && failure(`Statements with an error: ${errors}.`),
      expected.refused + unexpected.refused > 0 &&
        element("p", "aside", "Only the first answers are listed. The margin has every verdict."),
    ];
    this.#count.replaceChildren(...lines.filter((line) => line instanceof Element));
    this.#results.ariaBusy = "false";
    this.#store.session.isChecked = isWhole;
    this.#checked[isWhole ? "add" : "delete"](this.#chooser.file);
    this.#store.save();
  }

  #list(card: Card, steps: () => Step[]): void {
    if (!card.html) return;
    const place =
      card.file === this.#chooser.file.name
        ? button(`line ${card.line}`, () => this.#editor.select(card.line), "quiet")
        : element("span", "aside", `${card.file}, line ${card.line}`);
    const source = element("p", "source", place, " ", element("code", "", card.source));
    const entry = element("article", "entry", source, showCard(card, this.#play, steps));
    if (card.verdict) entry.dataset.tone = tone(card);
    this.#results.append(entry);
  }
}
