// Pointing at a board and biting it. The module has said what each bite takes: see render/html/board.

import { typeset } from "./dom.ts";
import { ignoreRepeats } from "./gesture.ts";
import { refill, rove } from "./roving.ts";

/** In a sum, what is typed before a move in the summand that holds this element. */
const prefixOf = (it: Element) => it.closest<HTMLElement>("[data-prefix]")?.dataset.prefix ?? "";

const spotOf = (it: HTMLElement) => prefixOf(it) + it.dataset.spot;

export class BoardView {
  readonly #root: HTMLElement;
  #buttons = new Map<string, HTMLElement>();
  /** The spot that a finger has shaded. It cannot point, so its first touch only does that. */
  #touched: string | undefined;

  constructor(root: HTMLElement, choose: (spot: string) => void) {
    this.#root = root;
    const spotAt = ({ target }: Event) => {
      const holder = (target as Element).closest<HTMLElement>("[data-spot]");
      return holder ? spotOf(holder) : undefined;
    };
    let isTouch = false;
    rove(root);
    root.addEventListener("pointerdown", (event) => {
      isTouch = event.pointerType === "touch";
    });
    root.addEventListener("keydown", () => {
      isTouch = false;
    });
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.#shade(spotAt(event));
    });
    root.addEventListener("pointerleave", () => this.#shade(this.#touched));
    root.addEventListener("focusin", (event) => {
      if ((event.target as Element).matches(":focus-visible")) this.#shade(spotAt(event));
    });
    root.addEventListener("focusout", () => this.#shade(undefined));
    root.addEventListener("click", (event) => {
      const spot = spotAt(event);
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

  /** A spot has either a `move`, or the coordinates to `ask` for. The `prefix` goes before both. */
  dataAt(spot = ""): { prefix: string; move?: string; ask?: string; above?: string } {
    const button = this.#buttons.get(spot);
    return { ...button?.dataset, prefix: button ? prefixOf(button) : "" };
  }

  show(html: string): void {
    refill(this.#root, () => {
      const left = this.#layers?.scrollLeft;
      typeset(this.#root, html);
      // The page's policy forbids styles in markup.
      for (const { dataset, style } of this.#root.querySelectorAll<HTMLElement>(".layers")) {
        for (const name in dataset) style.setProperty(`--${name}`, dataset[name] ?? null);
      }
      this.#layers?.scrollTo({ left, behavior: "instant" });
      const buttons = this.#root.querySelectorAll<HTMLElement>("button[data-spot]");
      this.#buttons = new Map(Array.from(buttons, (it) => [spotOf(it), it]));
      this.#touched = undefined;
    });
    this.#markEdges();
  }

  /** The part that scrolls sideways, if the position has one. */
  get #layers(): HTMLElement | null {
    return this.#root.querySelector(":scope > .layers");
  }

  #markEdges(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.#layers ?? this.#root;
    this.#root.classList.toggle("more-left", scrollLeft > 1);
    this.#root.classList.toggle("more-right", scrollLeft + clientWidth < scrollWidth - 1);
  }

  #shade(spot: string | undefined): void {
    const taken = new Set(spot === undefined ? [] : [spot]);
    for (const each of taken) {
      const { prefix, above } = this.dataAt(each);
      for (const next of above?.split(" ") ?? []) taken.add(prefix + next);
    }
    for (const each of this.#root.querySelectorAll<HTMLElement>("[data-spot]")) {
      each.classList.toggle("bitten", taken.has(spotOf(each)));
    }
  }
}
