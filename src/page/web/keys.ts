// Buttons for the signs that a keyboard lacks.

import { button } from "./dom.ts";

const SIGNS: Record<string, string> = {
  ω: "omega",
  "×": "by",
  "·": "times",
  "^": "to the power",
  "+": "plus",
  "(": "open bracket",
  ")": "close bracket",
  "ε₀": "ε₀",
  α: "alpha",
  β: "beta",
  "≤": "at most",
  "≥": "at least",
  "≠": "is not",
  "∈": "in",
  "∪": "union",
  "∀": "for all",
  "∃": "there is",
};

type Field = HTMLInputElement | HTMLTextAreaElement;
const FIELDS = "input[data-signs], textarea[data-signs]";

/** Types the text in the place of the selection. */
export function insert(field: Field, text: string): void {
  field.focus();
  // It is deprecated, but nothing else makes an edit that can be undone.
  document.execCommand("insertText", false, text);
}

/** Fills a row with its first `data-count` signs, which go into the last used field of its form. */
export function addKeys(row: HTMLElement): void {
  const form = row.closest("form");
  let last: Field | undefined;
  form?.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(FIELDS)) last = target as Field;
  });
  for (const [sign, name] of Object.entries(SIGNS).slice(0, Number(row.dataset.count ?? 99))) {
    const key = button(sign, () => {
      const field = last?.isConnected ? last : form?.querySelector<Field>(FIELDS);
      if (field) insert(field, sign);
    });
    key.ariaLabel = `Insert ${name}`;
    // Otherwise a phone would put its keyboard away at each press.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    row.append(key);
  }
}
