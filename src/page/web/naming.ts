// The dialog that asks for a name.

import { part } from "./dom.ts";

/** Null if the visitor thinks better of it. The `objection` to a good name is empty. */
export function askName(
  title: string,
  suggestion: string,
  objection: (name: string) => string = () => "",
): Promise<string | null> {
  const dialog = part<HTMLDialogElement>("#naming");
  const field = part<HTMLInputElement>("input", dialog);
  const judge = () => {
    const name = field.value.trim();
    field.setCustomValidity(name ? objection(name) : "Type a name.");
  };
  part("h2", dialog).textContent = title;
  field.value = suggestion;
  field.oninput = judge;
  judge();
  dialog.returnValue = "";
  dialog.showModal();
  field.setSelectionRange(0, suggestion.replace(/\.chomp$/, "").length);
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? field.value.trim() : null);
  });
}
