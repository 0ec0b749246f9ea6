// The line that shows work going on, with its Stop button.

import { button, element } from "./dom.ts";
import type { Engine, Listener } from "./engine.ts";
import type { ModuleRequest, Progress } from "./protocol.ts";

/** Milliseconds. Quicker work would only make the line flicker. */
const DELAY = 250;

export class BusyLine {
  readonly #line: HTMLElement;
  readonly #engine: Engine;
  readonly #bar = element("progress", "");
  readonly #words = element("span", "");
  #pending = 0;

  constructor(line: HTMLElement, engine: Engine) {
    this.#line = line;
    this.#engine = engine;
    this.#bar.ariaLabel = "Progress";
    line.append(
      this.#bar,
      this.#words,
      button("Stop", () => engine.stop(), "stop"),
    );
    addEventListener("keydown", (event) => {
      const isInView = line.offsetParent !== null && !document.querySelector("dialog[open]");
      if (event.key === "Escape" && isInView) engine.stop();
    });
  }

  /** As `Engine.ask`, with the line in view meanwhile. */
  async ask(activity: string, request: ModuleRequest, listener: Listener): Promise<string | null> {
    this.#show(activity);
    this.#pending++;
    const timer = setTimeout(() => {
      this.#line.hidden = false;
    }, DELAY);
    const failure = await this.#engine.ask(request, (event) => {
      if (event.kind === "progress") return this.#show(activity, event);
      this.#show(activity);
      listener(event);
    });
    clearTimeout(timer);
    if (--this.#pending === 0) this.#line.hidden = true;
    return failure;
  }

  #show(activity: string, progress?: Progress): void {
    const [done, total] = [progress?.done, progress?.total].map((it) => it?.toLocaleString("en"));
    const count = progress ? `: ${done}${total ? ` of ${total}` : ""} ${progress.unit}` : "…";
    this.#words.textContent = activity + count;
    if (progress?.total) this.#bar.value = progress.done / progress.total;
    else this.#bar.removeAttribute("value");
  }
}
