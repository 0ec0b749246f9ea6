// A text field whose margin has the number of each line, and a verdict beside it.

import { element, part } from "./dom.ts";
import type { Card } from "./protocol.ts";
import type { ScriptFile } from "./session.ts";
import { type Direction, onUndo, UndoHistory } from "./undo.ts";

/** A `load` has failed if anything in its file was not as expected. */
type Mark = { verdict: Card["verdict"] | "failed"; isAsExpected: boolean };

export function tone({ verdict, isAsExpected }: Mark): string {
  if (isAsExpected) return "good";
  return verdict === "undecided" ? "doubtful" : "bad";
}

/** How many items two rows have in common at their start, and then at their end. */
function sharedEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>): [number, number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

export class Editor {
  readonly field = part<HTMLTextAreaElement>("#source");
  readonly #margin = part("#margin");
  readonly #onEdit: () => void;
  readonly #histories = new WeakMap<ScriptFile, UndoHistory>();
  #file: ScriptFile = { name: "", text: "" };
  /** The field has `\n` for every line end. An edited file gets the kind that it began with. */
  #lineEnd = "\n";
  #lines: string[] = [];
  /** For each line, the number that it had at the check, unless it has been edited since. */
  #checked: (number | undefined)[] = [];
  /** The number that each text had, for a line that gets its text back. */
  #numbers = new Map<string, number>();
  /** By those numbers. */
  readonly #marks = new Map<number | undefined, Mark>();
  #frame: number | undefined;

  constructor(onEdit: () => void) {
    const { field } = this;
    this.#onEdit = onEdit;
    field.addEventListener("input", (event) => {
      this.#history().record(this.#file.text, event as InputEvent, field.selectionStart);
      this.#edit(field.value.replaceAll("\n", this.#lineEnd));
    });
    onUndo(field, (direction) => this.#step(direction));
    field.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(field);
  }

  show(file: ScriptFile): void {
    this.#file = file;
    this.#lineEnd = /\r\n?|\n/.exec(file.text)?.[0] ?? "\n";
    this.field.value = file.text;
    this.field.scrollTo(0, 0);
  }

  /** Takes all verdicts away, and numbers the lines for the next. */
  reset(): void {
    this.#marks.clear();
    this.#lines = this.field.value.split("\n");
    this.#checked = this.#lines.map((_, index) => index + 1);
    this.#numbers = new Map(this.#lines.map((text, index) => [text, index + 1]));
    this.#numbers.delete("");
    this.#draw();
  }

  /** Of several verdicts on one line, the first that is not as expected shows. */
  mark(line: number, { verdict, isAsExpected }: Mark): void {
    if (!verdict || this.#marks.get(line)?.isAsExpected === false) return;
    this.#marks.set(line, { verdict, isAsExpected });
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  /** Selects the line that had this number at the check. If it was edited, the one before tells. */
  select(line: number): void {
    const index = this.#checked.findLastIndex((number) => number !== undefined && number <= line);
    const at = this.#checked[index] === line ? index : index + 1;
    const start = this.#lines.slice(0, at).reduce((sum, text) => sum + text.length + 1, 0);
    this.field.focus();
    this.field.setSelectionRange(start, start + (this.#lines[at]?.length ?? 0));
    this.field.scrollTo(0, (at - 2) * this.#lineHeight());
  }

  #history(): UndoHistory {
    const history = this.#histories.get(this.#file) ?? new UndoHistory();
    this.#histories.set(this.#file, history);
    return history;
  }

  #step(direction: Direction): void {
    const { field } = this;
    const [text, before] = [this.#history().step(direction, this.#file.text), field.value];
    if (text === undefined) return;
    field.value = text;
    const caret = field.value.length - sharedEnds(before, field.value)[1];
    field.setSelectionRange(caret, caret);
    const top = field.value.slice(0, caret).split("\n").length * this.#lineHeight();
    const isInView = field.scrollTop < top && top < field.scrollTop + field.clientHeight;
    if (!isInView) field.scrollTop = top - field.clientHeight / 2;
    this.#edit(text);
  }

  /** The verdicts move with their lines. */
  #edit(text: string): void {
    const lines = this.field.value.split("\n");
    const [start, end] = sharedEnds(this.#lines, lines);
    const shift = this.#lines.length - lines.length;
    this.#checked = lines.map((line, at) => {
      if (at < start) return this.#checked[at];
      return at >= lines.length - end ? this.#checked[at + shift] : this.#numbers.get(line);
    });
    this.#lines = lines;
    this.#file.text = text;
    this.#draw();
    this.#onEdit();
  }

  #lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.field).lineHeight);
  }

  /** Only the lines in view are drawn, so a long script costs no more than a short one. */
  #draw(): void {
    this.#frame = undefined;
    const [{ scrollTop, clientHeight }, height] = [this.field, this.#lineHeight()];
    const first = Math.floor(scrollTop / height) + 1;
    const last = Math.min(this.#lines.length, first + clientHeight / height + 1);
    const rows = element("div", "");
    for (let line = first; line <= last; line++) {
      const mark = this.#marks.get(this.#checked[line - 1]);
      const verdict = element("span", mark ? tone(mark) : "");
      if (mark)
        verdict.append(mark.isAsExpected ? "✓" : "✗", element("span", "word", ` ${mark.verdict}`));
      rows.append(element("div", "", verdict, element("span", "", String(line))));
    }
    rows.style.marginTop = `${(first - 1) * height - scrollTop}px`;
    this.#margin.replaceChildren(rows);
  }
}
