// Pointing at a board and biting it. The module has said what each bite takes: see render/html/board.rs.

import { element, onSubmit, part, typeset } from "./dom.ts";
import { refill, rove } from "./roving.ts";

/** A coordinate of a tile. Without a range, it has only its least value. */
interface Coordinate {
  name: string;
  least: string;
  range: string | null;
}

/** What to do with the cell that the dialog is asking for. */
let answer: (() => void) | undefined;

export function setUpDialog(): void {
  const dialog = part<HTMLDialogElement>("#ask");
  part("#ask-cancel").addEventListener("click", () => dialog.close());
  onSubmit(part("form", dialog), () => {
    dialog.close();
    answer?.();
  });
}

function askForCell(coordinates: Coordinate[], bite: (move: string) => void): void {
  const fields = coordinates.map(({ name, least, range }) => {
    const input = element("input", "");
    Object.assign(input, {
      value: least,
      required: true,
      spellcheck: false,
      autocapitalize: "off",
    });
    input.readOnly = range === null;
    if (range) input.dataset.signs = "";
    return {
      input,
      label: element("label", "", range ? `The ${name}, ${range}` : `The ${name}`, input),
    };
  });
  part("#ask-fields").replaceChildren(...fields.map(({ label }) => label));
  answer = () => bite(`(${fields.map(({ input }) => input.value).join(", ")})`);
  part<HTMLDialogElement>("#ask").showModal();
  const first = fields.find(({ input }) => !input.readOnly)?.input;
  first?.focus();
  first?.select();
}

export class BoardView {
  readonly #root: HTMLElement;
  #buttons = new Map<string, HTMLElement>();
  /** The spot that a finger has shaded. It cannot point, so its first touch only does that. */
  #touched: string | undefined;

  constructor(root: HTMLElement, bite: (move: string) => void) {
    this.#root = root;
    const spotOf = ({ target }: Event) =>
      (target as Element).closest<HTMLElement>("[data-spot]")?.dataset.spot;
    let isTouch = false;
    rove(root);
    root.addEventListener("pointerdown", (event) => {
      isTouch = event.pointerType === "touch";
    });
    root.addEventListener("keydown", () => {
      isTouch = false;
    });
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.#shade(spotOf(event));
    });
    root.addEventListener("pointerleave", () => this.#shade(this.#touched));
    root.addEventListener("focusin", (event) => {
      if ((event.target as Element).matches(":focus-visible")) this.#shade(spotOf(event));
    });
    root.addEventListener("focusout", () => this.#shade(undefined));
    root.addEventListener("click", (event) => {
      const spot = spotOf(event);
      const { move, ask } = this.#buttons.get(spot ?? "")?.dataset ?? {};
      const isPointing = isTouch && !ask && spot !== this.#touched;
      this.#touched = isPointing ? spot : undefined;
      if (isPointing) this.#shade(spot);
      else if (move) bite(move);
      else if (ask) askForCell(JSON.parse(ask), bite);
    });
  }

  show(html: string): void {
    refill(this.#root, () => {
      typeset(this.#root, html);
      const buttons = this.#root.querySelectorAll<HTMLElement>("button[data-spot]");
      this.#buttons = new Map(Array.from(buttons, (it) => [it.dataset.spot ?? "", it]));
      this.#touched = undefined;
    });
  }

  #shade(spot: string | undefined): void {
    const taken = new Set(spot === undefined ? [] : [spot]);
    for (const each of taken) {
      for (const next of this.#buttons.get(each)?.dataset.above?.split(" ") ?? []) taken.add(next);
    }
    for (const each of this.#root.querySelectorAll<HTMLElement>("[data-spot]")) {
      each.classList.toggle("bitten", taken.has(each.dataset.spot ?? ""));
    }
  }
}
