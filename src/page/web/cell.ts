// The dialog that asks which of a tile's cells is meant. The module judges the answer.

import { element, failure, onSubmit, part, typeset } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { ignoreRepeats } from "./gesture.ts";
import type { GameRecord } from "./protocol.ts";

/** A coordinate of a tile. Without a `range`, which is in words, it has only its least value. */
interface Coordinate {
  name: string;
  least: string;
  bound: string;
  range: string | null;
}

interface Question {
  game: GameRecord;
  /** What goes before the cell in a sum. */
  prefix: string;
  coordinates: Coordinate[];
}

function field({ name, least, range }: Coordinate): HTMLElement {
  const input = element("input", "");
  Object.assign(input, { value: least, required: true, readOnly: !range, spellcheck: false });
  input.setAttribute("autocapitalize", "off");
  if (range) input.dataset.signs = "";
  return element("label", "", range ? `The ${name}, ${range}` : `The ${name}`, input);
}

export class CellDialog {
  readonly #dialog = part<HTMLDialogElement>("#ask");
  readonly #fields = part("#ask-fields");
  readonly #said = part("#ask-said");
  readonly #submit = part("#ask .primary");
  readonly #engine: Engine;
  readonly #bite: (move: string) => void;
  #question: Question | undefined;
  /** The module's check of what the fields hold now, if one is under way. */
  #check: Promise<unknown> | undefined;
  #isWarned = false;

  constructor(engine: Engine, bite: (move: string) => void) {
    this.#engine = engine;
    this.#bite = bite;
    onSubmit(part("form", this.#dialog), () => this.#answer());
    this.#fields.addEventListener("input", () => this.#reset(), { capture: true });
    this.#dialog.addEventListener("cancel", () => this.#reset());
    part("#ask-cancel").addEventListener("click", () => {
      ignoreRepeats();
      this.#reset();
      this.#dialog.close();
    });
  }

  ask(question: Question): void {
    this.#question = question;
    this.#fields.replaceChildren(...question.coordinates.map(field));
    this.#reset();
    this.#dialog.showModal();
    const first = part<HTMLInputElement>("input[data-signs]", this.#fields);
    first.focus();
    first.select();
  }

  #reset(): void {
    if (this.#check) this.#engine.stop();
    this.#check = undefined;
    this.#isWarned = false;
    this.#dialog.ariaBusy = "false";
    this.#submit.textContent = "Bite";
    this.#said.replaceChildren();
  }

  async #answer(): Promise<void> {
    ignoreRepeats();
    if (this.#check || !this.#question) return;
    const values = Array.from(this.#fields.querySelectorAll("input"), ({ value }) => value);
    const cell = `${this.#question.prefix}(${values.join(", ")})`;
    if (this.#isWarned || (await this.#passes(cell, this.#question))) {
      this.#dialog.close();
      this.#bite(cell);
    }
  }

  /** Whether the module has nothing to say against a cell. If it has, that is shown. */
  async #passes(cell: string, { game, coordinates }: Question): Promise<boolean> {
    const ranges = coordinates.map((it): [string, string, string] => [it.name, it.least, it.bound]);
    this.#dialog.ariaBusy = "true";
    this.#said.replaceChildren();
    const check = this.#engine.ask({ kind: "choose", game, cell, ranges }, (event) => {
      if (this.#check !== check) return;
      if (event.kind === "refusal") typeset(this.#said, event.html);
      if (event.kind === "warning") {
        this.#said.append(element("p", "note", event.text));
        this.#submit.textContent = "Bite anyway";
        this.#isWarned = true;
      }
    });
    this.#check = check;
    const lost = await check;
    if (this.#check !== check) return false;
    this.#check = undefined;
    this.#dialog.ariaBusy = "false";
    if (lost) this.#said.append(failure(lost));
    return !this.#said.hasChildNodes();
  }
}
