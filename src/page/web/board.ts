// Pointing at a board and biting it. The module has said what each bite takes: see render/html/board.

import { typeset } from "./dom.ts";
import { ignoreRepeats } from "./gesture.ts";
import { refill, rove } from "./roving.ts";

export class BoardView {
  readonly #root: HTMLElement;
  #buttons = new Map<string, HTMLElement>();
  /** The spot that a finger has shaded. It cannot point, so its first touch only does that. */
  #touched: string | undefined;

  constructor(root: HTMLElement, choose: (spot: string) => void) {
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
      const isPointing = isTouch && !this.dataAt(spot).ask && spot !== this.#touched;
      this.#touched = isPointing ? spot : undefined;
      if (isPointing) this.#shade(spot);
      else if (spot) {
        ignoreRepeats();
        choose(spot);
      }
    });
    root.addEventListener("scroll", () => this.#markEdges(), { capture: true });
    new ResizeObserver(() => this.#markEdges()).observe(root);
  }

  /** A spot has either a `move`, or the coordinates to `ask` for. */
  dataAt(spot = ""): { move?: string; ask?: string } {
    return this.#buttons.get(spot)?.dataset ?? {};
  }

  show(html: string): void {
    refill(this.#root, () => {
      const left = this.#layers?.scrollLeft;
      typeset(this.#root, html);
      // The page's policy forbids styles in markup.
      for (const [name, count] of Object.entries(this.#layers?.dataset ?? {})) {
        this.#layers?.style.setProperty(`--${name}`, count ?? null);
      }
      this.#layers?.scrollTo({ left, behavior: "instant" });
      const buttons = this.#root.querySelectorAll<HTMLElement>("button[data-spot]");
      this.#buttons = new Map(Array.from(buttons, (it) => [it.dataset.spot ?? "", it]));
      this.#touched = undefined;
    });
    this.#markEdges();
  }

  /** The part that scrolls sideways, if the position has one. */
  get #layers(): HTMLElement | null {
    return this.#root.querySelector(".layers");
  }

  #markEdges(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.#layers ?? this.#root;
    this.#root.classList.toggle("more-left", scrollLeft > 1);
    this.#root.classList.toggle("more-right", scrollLeft + clientWidth < scrollWidth - 1);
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
