// A text field whose margin has the number of each line, and a verdict beside it.

import { element, part } from "./dom.ts";
import type { Card } from "./protocol.ts";

type Mark = Pick<Card, "verdict" | "isAsExpected">;

export function tone({ verdict, isAsExpected }: Mark): string {
  if (isAsExpected) return "good";
  return verdict === "undecided" ? "doubtful" : "bad";
}

export class Editor {
  readonly field = part<HTMLTextAreaElement>("#source");
  readonly #margin = part("#margin");
  readonly #marks = new Map<number, Mark>();
  #lines = 1;
  #frame: number | undefined;

  constructor() {
    this.field.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(this.field);
  }

  /** Takes all verdicts away, since the text is new. */
  reset(): void {
    this.#marks.clear();
    this.#lines = this.field.value.split("\n").length;
    this.#draw();
  }

  /** Of several verdicts on one line, the first that is not as expected shows. */
  mark({ line, verdict, isAsExpected }: Card): void {
    if (!verdict || this.#marks.get(line)?.isAsExpected === false) return;
    this.#marks.set(line, { verdict, isAsExpected });
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  select(line: number): void {
    const lines = this.field.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.field.focus();
    this.field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.field.scrollTo(0, (line - 3) * this.#lineHeight());
  }

  #lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.field).lineHeight);
  }

  /** Only the lines in view are drawn, so a long script costs no more than a short one. */
  #draw(): void {
    this.#frame = undefined;
    const [{ scrollTop, clientHeight }, height] = [this.field, this.#lineHeight()];
    const first = Math.floor(scrollTop / height) + 1;
    const last = Math.min(this.#lines, first + clientHeight / height + 1);
    const rows = element("div", "");
    for (let line = first; line <= last; line++) {
      const mark = this.#marks.get(line);
      const verdict = element("span", mark ? tone(mark) : "");
      if (mark)
        verdict.append(mark.isAsExpected ? "✓" : "✗", element("span", "word", ` ${mark.verdict}`));
      rows.append(element("div", "", verdict, element("span", "", String(line))));
    }
    rows.style.marginTop = `${(first - 1) * height - scrollTop}px`;
    this.#margin.replaceChildren(rows);
  }
}
