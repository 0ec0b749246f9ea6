// Starts the page, and joins its three views. Each has a worker of its own.

import { BoardView } from "./board.ts";
import { CalculatorView } from "./calculator.ts";
import { copy, notify, part } from "./dom.ts";
import { Engine } from "./engine.ts";
import { explainWith } from "./explanation.ts";
import { addKeys } from "./keys.ts";
import { toFragment } from "./link.ts";
import { compile } from "./module.ts";
import { newGame, PlayView } from "./play.ts";
import type { GameRecord } from "./protocol.ts";
import { rove } from "./roving.ts";
import { ScriptView } from "./script.ts";
import { VIEWS, type View } from "./session.ts";
import { ADDRESS, Store } from "./store.ts";
import { WorkList } from "./work-list.ts";

async function start(): Promise<void> {
  const [module, store] = await Promise.all([compile(), Store.open()]);
  const engine = () => new Engine(module, store.session.isFromLink);
  explainWith(engine);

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
    const link = toFragment(store.session, forLinks).then((fragment) => ADDRESS + fragment);
    copy("A link to this view", link).catch((error: Error) =>
      notify(`No link can be made: ${error.message}. Download the script and send that instead.`),
    );
  });
  new WorkList(store);
  show(store.session.view);
  const failure = await drawn;
  if (failure) notify(failure);
  if (store.session.view === "calculator") calculator.resume();
}

// Each entry of the tab's history is a link or a piece of work.
addEventListener("popstate", () => location.reload());
history.scrollRestoration = "manual";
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
