// One short visit in each of the other browsers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { host } from "./harness.mjs";
import { BROWSERS, drive, KEYS } from "./webdriver.mjs";

const site = await host();
after(site.close);

/** The key with which Safari ends a composition. */
function endComposition() {
  const key = { key: "Enter", keyCode: 229, bubbles: true, cancelable: true };
  document.querySelector("#statement").dispatchEvent(new KeyboardEvent("keydown", key));
}

async function visit(window) {
  const go = async (command, body) => {
    await window.send(command, body);
    await window.idle();
  };
  const press = async (selector) => {
    await window.click(selector);
    await window.idle();
  };
  const answer = async (statement) => {
    await window.type("#statement", statement + KEYS.enter);
    await window.idle();
    return window.read(".entry:last-child .answer");
  };

  await go("url", { url: site.address });
  assert.match(await answer("2 x w"), /second player wins/);
  await window.type("#statement", "let a = w");
  await window.evaluate(endComposition);
  assert.equal(await window.read("#statement", "value"), "let a = w");
  await answer("+1");

  await window.type("#statement", `moves(18 x 19)${KEYS.enter}`);
  await window.waitFor("#calculator .busy:not([hidden]) progress[value]");
  await press("#calculator .stop");
  assert.match(await window.read(".entry:last-child"), /did not run to its end/);

  await press("[data-view=play]");
  await press('#board [data-move="(2, 3)"]');
  const history = await window.read("#history");
  assert.match(history, /You bite \(2,3\).*I bite/);

  await go("refresh");
  assert.equal(await window.read("#history"), history);
  await window.click("#share");
  await window.waitFor("#toast p, #copy[open]");
  assert.match(await window.read("#toast"), /is copied/);
  await window.type("#move", `${KEYS.control}v`);
  const link = await window.read("#move", "value");
  await press("[data-say=undo]");
  assert.notEqual(await window.read("#history"), history);
  await press("[data-view=calculator]");
  assert.match(await answer("a*2"), /^ω⋅2\+1/);

  assert.ok(link.startsWith(`${site.address}#`), link);
  await window.send("url", { url: "about:blank" });
  await go("url", { url: link });
  assert.equal(await window.read("#history"), history);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} answers, stops, plays, keeps the work and copies a link`, (context) =>
    drive(browser, (window, version) => {
      context.diagnostic(`${name} ${version}`);
      return visit(window);
    }));
}
