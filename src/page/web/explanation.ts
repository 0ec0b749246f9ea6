// The button that unfolds the proof, the steps or the reason of an answer.
//
// That can take far longer than the answer did, so it is worked out only when it is asked for. Names
// may have changed by then, so a new calculator does it, which is given those that the statement had.

import { BusyLine } from "./busy.ts";
import { button, element, failure } from "./dom.ts";
import type { Engine, Listener } from "./engine.ts";
import { layOut } from "./layout.ts";
import type { Step } from "./protocol.ts";

let newEngine: () => Engine;

export function explainWith(engines: () => Engine): void {
  newEngine = engines;
}

async function fill(pane: HTMLElement, statement: string, steps: Step[]): Promise<void> {
  const [engine, line] = [newEngine(), element("div", "busy")];
  const busy = new BusyLine(line, engine);
  let isRestored = false;
  const hear: Listener = (event) => {
    isRestored ||= event.kind === "restored";
    if (event.kind === "explanation") layOut(pane, event.html);
  };
  line.hidden = true;
  pane.replaceChildren(line);
  pane.ariaBusy = "true";
  let lost = await busy.ask("Restoring names", { kind: "restore", steps }, hear);
  if (!isRestored) lost ??= "The calculation was stopped.";
  lost ??= await busy.ask("Explaining", { kind: "explain", statement }, hear);
  engine.forget();
  if (lost) pane.replaceChildren(failure(lost));
  pane.ariaBusy = "false";
}

/** The button, and the pane that it unfolds. An explanation that failed is tried again next time. */
export function fold(label: string, statement: string, steps: () => Step[]): [Element, Element] {
  const pane = element("div", "explanation");
  const toggle = button(label, () => show(toggle.ariaExpanded === "false"), "example");
  function show(isOpen: boolean): void {
    pane.hidden = !isOpen;
    toggle.ariaExpanded = String(isOpen);
    const isWanting = !pane.hasChildNodes() || pane.querySelector(".error, .doubtful");
    if (isOpen && isWanting) void fill(pane, statement, steps());
  }
  show(false);
  return [toggle, pane];
}
