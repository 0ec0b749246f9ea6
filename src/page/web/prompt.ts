// The field for statements, with history and completion.

import { button, onSubmit, part } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { insert } from "./keys.ts";
import type { Store } from "./store.ts";

const MOST_OFFERS = 8;
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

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
  /** The recalled statements that have been edited beside a draft, by how far back they are. */
  readonly #edits = new Map<number, string>();

  constructor(store: Store, engine: Engine, run: (text: string) => void) {
    this.#store = store;
    this.#engine = engine;
    const form = part<HTMLFormElement>("#prompt");
    // The visitor may have typed while the module was loading.
    this.#show(this.#field.value || store.session.draft);
    onSubmit(form, () => {
      const text = this.#field.value.trim();
      // A draft outlives a recalled statement. It comes back selected, so typing replaces it.
      if (this.#back === 0) store.session.draft = "";
      this.#back = 0;
      this.#edits.clear();
      this.#show(store.session.draft);
      this.#field.setSelectionRange(0, this.#field.value.length);
      store.save();
      if (text) run(text);
    });
    this.#field.addEventListener("input", () => this.#edited());
    this.#field.addEventListener("keydown", (event) => {
      // In Safari the key that ends a composition comes after it, and only its code tells.
      if (event.isComposing || event.keyCode === COMPOSING) return;
      if (this.#obeys(event, form)) event.preventDefault();
    });
  }

  #obeys({ key, shiftKey }: KeyboardEvent, form: HTMLFormElement): boolean {
    const { value } = this.#field;
    const offer = this.#offers.querySelector("button");
    if (shiftKey) return false;
    if (key === "Enter" && isInsideProof(value)) insert(this.#field, "\n");
    else if (key === "Enter") form.requestSubmit();
    else if (key === "Tab" && offer) offer.click();
    else if (key === "Escape") this.#offers.replaceChildren();
    else if (key === "ArrowUp" && this.#isAtEdge(0)) this.#recall(1);
    else if (key === "ArrowDown" && this.#isAtEdge(value.length)) this.#recall(-1);
    else return false;
    return true;
  }

  /** Whether the caret has no further line to go to, on its way to this end of the text. */
  #isAtEdge(end: number): boolean {
    const { selectionStart, selectionEnd, scrollHeight } = this.#field;
    const { paddingTop, lineHeight } = getComputedStyle(this.#field);
    const lines =
      (scrollHeight - 2 * Number.parseFloat(paddingTop)) / Number.parseFloat(lineHeight);
    return Math.round(lines) === 1 || (selectionStart === end && selectionEnd === end);
  }

  #recall(step: number): void {
    const { inputs, draft } = this.#store.session;
    const back = Math.max(0, Math.min(inputs.length, this.#back + step));
    if (back === this.#back) return;
    this.#back = back;
    this.#show(this.#edits.get(back) ?? inputs[inputs.length - back]?.text ?? draft);
  }

  #show(text: string): void {
    this.#field.value = text;
    this.#fit();
  }

  #fit(): void {
    part("#prompt .row").dataset.text = this.#field.value;
    this.#offers.replaceChildren();
  }

  #edited(): void {
    const { session } = this.#store;
    if (!session.draft.trim()) this.#back = 0;
    if (this.#back === 0) session.draft = this.#field.value;
    else this.#edits.set(this.#back, this.#field.value);
    this.#store.save();
    this.#fit();
    this.#offer();
  }

  #offer(): void {
    const { value, selectionStart } = this.#field;
    // A lone letter is more likely a name, or the w or x of 2xw, than the start of a word.
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionStart)];
    if (!/(\p{L}{2}|\\\p{L}|^(help|set) )$/u.test(before)) return;
    void this.#engine.ask({ kind: "complete", before, after }, (event) => {
      if (event.kind !== "completions" || this.#field.value !== value) return;
      const { typed, rest, candidates } = event;
      const fresh = candidates.filter(([, replacement]) => replacement !== typed);
      const offers = fresh.slice(0, MOST_OFFERS).map(([display, replacement]) =>
        button(display, () => {
          this.#field.setSelectionRange(before.length - typed.length, before.length + rest.length);
          insert(this.#field, replacement);
        }),
      );
      this.#offers.replaceChildren(...offers);
    });
  }
}
