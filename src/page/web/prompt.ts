// The field for statements, with history and completion.

import { button, onSubmit, part } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { insert } from "./keys.ts";
import type { Store } from "./store.ts";

const MOST_OFFERS = 8;

/** Whether a proof lacks its closing brace. As at a terminal, an empty line gives up on it. */
function isInsideProof(text: string): boolean {
  const code = text.replace(/"[^"\n]*"|#.*/g, "");
  const isOpen = code.split("{").length > code.split("}").length;
  return isOpen && /\b(by|using)\b/i.test(code) && !/\n\s*$/.test(text);
}

export class Prompt {
  readonly #field = part<HTMLTextAreaElement>("#statement");
  readonly #offers = part("#offers");
  readonly #store: Store;
  readonly #engine: Engine;
  /** How many inputs back the field is. At 0 it holds the draft. */
  #back = 0;

  constructor(store: Store, engine: Engine, run: (text: string) => void) {
    this.#store = store;
    this.#engine = engine;
    const form = part<HTMLFormElement>("#prompt");
    // The visitor may have typed while the module was loading.
    this.#show(this.#field.value || store.session.draft);
    onSubmit(form, () => {
      const text = this.#field.value.trim();
      this.#show("");
      this.#edited();
      if (text) run(text);
    });
    this.#field.addEventListener("input", () => this.#edited());
    this.#field.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#obeys(event, form)) event.preventDefault();
    });
  }

  #obeys({ key, shiftKey }: KeyboardEvent, form: HTMLFormElement): boolean {
    const { value, selectionStart } = this.#field;
    const offer = this.#offers.querySelector("button");
    if (shiftKey) return false;
    if (key === "Enter" && isInsideProof(value)) insert(this.#field, "\n");
    else if (key === "Enter") form.requestSubmit();
    else if (key === "Tab" && offer) offer.click();
    else if (key === "Escape") this.#offers.replaceChildren();
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.#recall(1);
    else if (key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) this.#recall(-1);
    else return false;
    return true;
  }

  #recall(step: number): void {
    const { inputs, draft } = this.#store.session;
    this.#back = Math.max(0, Math.min(inputs.length, this.#back + step));
    this.#show(inputs[inputs.length - this.#back]?.text ?? draft);
  }

  #show(text: string): void {
    this.#field.value = text;
    this.#fit();
  }

  #fit(): void {
    this.#field.rows = Math.min(8, this.#field.value.split("\n").length);
    this.#offers.replaceChildren();
  }

  #edited(): void {
    const { value, selectionStart } = this.#field;
    this.#back = 0;
    this.#store.session.draft = value;
    this.#store.save();
    this.#fit();
    // A lone letter is more likely a name, or the w or x of 2xw, than the start of a word.
    const text = value.slice(0, selectionStart);
    if (!/(\p{L}{2}|\\\p{L}|^(help|set) )$/u.test(text)) return;
    void this.#engine.ask({ kind: "complete", text }, (event) => {
      if (event.kind !== "completions" || this.#field.value !== value) return;
      const fresh = event.candidates.filter(([, replacement]) => replacement !== event.typed);
      const offers = fresh.slice(0, MOST_OFFERS).map(([display, replacement]) =>
        button(display, () => {
          this.#field.setSelectionRange(selectionStart, selectionStart);
          insert(this.#field, replacement, event.typed.length);
        }),
      );
      this.#offers.replaceChildren(...offers);
    });
  }
}
