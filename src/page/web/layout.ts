// What the layout of an answer needs beyond its style sheet.

import { element, typeset } from "./dom.ts";

/** The share of a table's frame that its headings may cover. */
const MOST = 0.6;

/** Keeps the row headings of a wide table in view, each column beside the one before it. */
function pinRowHeadings(frame: Element): void {
  const rows = [...frame.querySelectorAll("tr")];
  let left = 0;
  for (const [column, heading] of [...(rows[1]?.querySelectorAll("th") ?? [])].entries()) {
    const { width } = heading.getBoundingClientRect();
    if (left + width > MOST * frame.clientWidth) return;
    for (const { cells } of rows) {
      cells[column]?.classList.add("pinned");
      cells[column]?.style.setProperty("left", `${left}px`);
    }
    left += width;
  }
}

/** A browser would break a line between a formula and the comma after it. */
function attachPunctuation(formula: Element): void {
  const next = formula.nextSibling;
  if (!(next instanceof Text) || !/^[,.;:)\]]/.test(next.data)) return;
  const whole = element("span", "unbroken");
  next.splitText(1);
  formula.before(whole);
  whole.append(formula, next);
}

export function layOut(target: Element, html: string): void {
  typeset(target, html);
  target.querySelectorAll("math").forEach(attachPunctuation);
  for (const frame of target.querySelectorAll(".scrolls")) {
    frame.addEventListener("scroll", () => pinRowHeadings(frame), { once: true });
  }
}
