// The earlier texts of one file. A browser has one history for a field, whatever file is in it.

export type Direction = "undo" | "redo";

const MOST_STEPS = 200;

export class UndoHistory {
  readonly #texts: Record<Direction, string[]> = { undo: [], redo: [] };
  /** The last edit, if the next may be one step with it. */
  #last: { inputType: string; caret: number } | undefined;

  /** The letters of a word are one step, and so is a run of deletions. */
  record(before: string, { inputType = "", data }: InputEvent, caret: number): void {
    const isSmall = /^deleteContent|Composition/.test(inputType) || /^\w$/.test(data ?? "");
    const goesOn = this.#last?.inputType === inputType && Math.abs(caret - this.#last.caret) <= 1;
    if (!(isSmall && goesOn)) this.#texts.undo = [...this.#texts.undo, before].slice(-MOST_STEPS);
    this.#texts.redo = [];
    this.#last = isSmall ? { inputType, caret } : undefined;
  }

  /** The text to go to from the present one. */
  step(direction: Direction, present: string): string | undefined {
    const text = this.#texts[direction].pop();
    if (text !== undefined) this.#texts[direction === "undo" ? "redo" : "undo"].push(present);
    this.#last = undefined;
    return text;
  }
}

/** Hears the keys and the menus that undo and redo in a field, in the place of the browser. */
export function onUndo(field: HTMLElement, action: (direction: Direction) => void): void {
  const take = (event: Event, direction: Direction) => {
    event.preventDefault();
    if (document.activeElement === field) action(direction);
  };
  field.addEventListener("keydown", (event) => {
    // Ctrl with Alt is AltGr, which types letters.
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key === "z") take(event, event.shiftKey ? "redo" : "undo");
    if (key === "y" && event.ctrlKey) take(event, "redo");
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") take(event, "undo");
    if (event.inputType === "historyRedo") take(event, "redo");
  });
}
