// Starts the page, and joins its three views. Each has a worker of its own.

import { BoardView } from "./board.ts";
import { CalculatorView } from "./calculator.ts";
import { button, copy, notify, part } from "./dom.ts";
import { compile, Engine } from "./engine.ts";
import { addKeys } from "./keys.ts";
import { toFragment } from "./link.ts";
import { newGame, PlayView } from "./play.ts";
import type { GameRecord } from "./protocol.ts";
import { rove } from "./roving.ts";
import { ScriptView } from "./script.ts";
import { VIEWS, type View } from "./session.ts";
import { Store } from "./store.ts";

const address = location.href.replace(/#.*/, "");

async function start(): Promise<void> {
  const [module, store] = await Promise.all([compile(part("#module").textContent), Store.open()]);
  const engine = () => new Engine(module, store.isLink);

  function show(view: View): void {
    for (const each of VIEWS) {
      part(`#${each}`).hidden = each !== view;
      part(`[data-view=${each}]`).ariaCurrent = each === view ? "page" : null;
    }
    store.session.view = view;
    if (view === "play") play.open();
    if (view === "script") script.open();
  }

  function goTo(view: View): void {
    const isElsewhere = store.session.view !== view;
    show(view);
    store.save();
    if (!isElsewhere) return;
    scrollTo(0, 0);
    // The control that had the focus may be hidden now.
    if (!document.activeElement?.closest("header")) part(`#${view}`).focus({ preventScroll: true });
  }

  function openGame(game: GameRecord, spot?: string): void {
    play.start(game, spot);
    goTo("play");
  }

  const first = engine();
  const sample = newGame(part("#sample").dataset.position ?? "");
  const board = new BoardView(part("#sample"), (spot) => openGame(sample, spot));
  const drawn = first.ask({ kind: "play", game: sample }, (event) => {
    if (event.kind === "game") board.show(event.board);
  });
  const calculator = new CalculatorView(store, first, openGame);
  const play = new PlayView(store, engine(), ({ replay }) => {
    calculator.replay = replay;
  });
  const script = new ScriptView(store, engine(), openGame);

  document.addEventListener("click", ({ target }) => {
    const { run, view } = (target as Element).closest("button")?.dataset ?? {};
    if (view) goTo(view as View);
    if (run) {
      goTo("calculator");
      calculator.run(run);
    }
  });
  // The others may be busy.
  const forLinks = engine();
  part("#share").addEventListener("click", () => {
    toFragment(store.session, forLinks).then(
      (fragment) => copy("A link to this view", address + fragment),
      (error: Error) => notify(`No link can be made: ${error.message}.`),
    );
  });
  if (store.isLink) {
    notify(
      "This came from a link. Your own session is untouched.",
      button("Go to my session", () => location.assign(address)),
    );
  }
  show(store.session.view);
  const failure = await drawn;
  if (failure) notify(failure);
}

addEventListener("hashchange", () => location.reload());
for (const row of document.querySelectorAll<HTMLElement>(".keys")) {
  addKeys(row);
  rove(row);
}
// No form is ever sent anywhere, not even before its view is ready for it.
addEventListener("submit", (event) => {
  if ((event.target as HTMLFormElement).method !== "dialog") event.preventDefault();
});
start()
  .catch((error) => notify(`The calculator could not start in this browser: ${error}`))
  .finally(() => {
    document.body.ariaBusy = "false";
    performance.mark("ready");
  });
