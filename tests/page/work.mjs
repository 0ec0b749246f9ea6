// Pieces of work: tabs, links, the list, the first release's storage, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fragment, Visitor } from "./harness.mjs";
import { visit } from "./visit.mjs";

const example = (name) =>
  readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8").trim();
const inputs = ({ page }) => page.locator(".entry .input").allTextContents();
const newTab = async (page, suffix) => new Visitor(await page.context().newPage()).open(suffix);

/** Leaves as a visitor would, so that the page hears of it. */
async function close({ page }) {
  await page.goto("about:blank");
  await page.close();
}

/** A later visit, by someone whose browser has these items stored. */
async function withStored(page, items) {
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
  return newTab(page);
}

async function titles(visitor) {
  await visitor.press("My work");
  const found = await visitor.page.locator("#saved-works li > :first-child").allTextContents();
  await visitor.page.keyboard.press("Escape");
  return found;
}

/** Presses a button in the list that leads to another piece of work. */
async function leave(visitor, name) {
  const { page } = visitor;
  await visitor.press("My work");
  const button = visitor.button(name, page.locator("#works"));
  await Promise.all([page.waitForEvent("load"), button.click()]);
  await visitor.idle();
}

visit("two tabs of one piece of work lose nothing to each other", async (_, page) => {
  const first = await newTab(page);
  await first.run("let a = 1");
  const [duplicate] = await Promise.all([
    page.context().waitForEvent("page"),
    first.page.evaluate(() => void window.open(location.href)),
  ]);
  await duplicate.waitForSelector("body[aria-busy=false]");
  const second = new Visitor(duplicate);
  await second.run("let b = 2");
  assert.match(await second.text("#notices"), /now works on “let a = 1 \(copy\)”/);
  await first.run("let c = 3");
  await second.reload();
  assert.deepEqual(await inputs(second), ["let a = 1", "let b = 2"]);
  await close(first);
  await close(second);

  const later = await newTab(page);
  assert.deepEqual(await inputs(later), ["let a = 1", "let c = 3"]);
  await leave(later, "let a = 1 (copy)");
  assert.equal(await later.answer("a+b"), "3");
});

for (const hasLocks of [true, false]) {
  visit(
    `a script outlives a tab that types over it, ${hasLocks ? "with" : "without"} locks`,
    async (_, page) => {
      const tab = async () => {
        const opened = await page.context().newPage();
        if (!hasLocks) await opened.addInitScript(() => delete Navigator.prototype.locks);
        return new Visitor(opened).open();
      };
      const first = await tab();
      await first.press("Script");
      await first.page.fill("#source", "claim 1 = 1");
      const second = await tab();
      await second.page.fill("#source", "claim 2 = 2");
      await close(second);
      await close(first);

      const [later, texts] = [await newTab(page), []];
      texts.push(await later.page.inputValue("#source"));
      await leave(later, (await titles(later))[1]);
      texts.push(await later.page.inputValue("#source"));
      assert.deepEqual(texts.sort(), ["claim 1 = 1", "claim 2 = 2"]);
    },
  );
}

visit(
  "a tab that has fallen behind makes a copy, and one that only looks makes none",
  async (_, page) => {
    const first = await newTab(page);
    await first.run("1");
    const [behind, looker] = [await newTab(page), await newTab(page)];
    await first.run("2");
    await close(first);
    await looker.press("Play");
    await looker.press("Script");
    await looker.press("Check");
    await close(looker);
    assert.deepEqual(await titles(behind), ["1"]);
    assert.equal(await behind.text("#notices"), "");
    await behind.run("3");
    await leave(behind, "1");
    assert.deepEqual(await inputs(behind), ["1", "2"]);
  },
);

visit(
  "a link opens as it says every time, and its first edit is saved work",
  async (visitor, page) => {
    await visitor.run("let a = 2");
    await visitor.run("winner(a×ω)");
    const link = await visitor.copy("Copy link");
    await visitor.run("let a = 3");

    const guest = await newTab(page, new URL(link).hash);
    assert.equal(await guest.text(".entry:last-child .headline"), "second");
    await guest.press("Play");
    await guest.press("Script");
    await guest.press("Calculator");
    assert.equal((await titles(guest)).length, 1, "looking saves nothing");
    await guest.run("let a = 4");
    await guest.reload();
    const edited = ["let a = 2", "winner(a×ω)", "let a = 4"];
    assert.deepEqual(await inputs(guest), edited);

    const go = async (action) => {
      await Promise.all([guest.page.waitForEvent("load"), guest.page.evaluate(action, link)]);
      await guest.idle();
      return inputs(guest);
    };
    assert.deepEqual(await go((link) => location.assign(link)), edited.slice(0, 2));
    assert.deepEqual(await go(() => history.back()), edited);
    await close(guest);
    assert.deepEqual(await inputs(await newTab(page)), edited);
    await visitor.reload();
    assert.deepEqual(await inputs(visitor), ["let a = 2", "winner(a×ω)", "let a = 3"]);
  },
);

visit("work is named, listed by time, deleted in two steps and restored", async (visitor, page) => {
  await visitor.run("2×ω");
  await visitor.press("My work");
  await visitor.press("Rename: 2×ω");
  await page.keyboard.type("Week <1>\n");
  await visitor.button("Delete: Week <1>").waitFor();
  assert.match(await visitor.text("#saved-works"), /Open here · .*\d:\d\d.* · 1\sstatement/);
  await page.keyboard.press("Escape");
  assert.equal(await page.title(), "Week <1> – Ordinal Chomp");
  assert.equal((await visitor.download("Download as a script"))[0], "Week-1-session.chomp");
  await leave(visitor, "New");
  assert.deepEqual(await inputs(visitor), []);
  await visitor.run("3×3");
  await leave(visitor, "New");
  await visitor.run("4×4");
  assert.deepEqual(await titles(visitor), ["4×4", "3×3", "Week <1>"]);

  await visitor.press("My work");
  await visitor.button("Delete: 3×3").dblclick();
  await page.click("#deleted summary");
  assert.equal(await visitor.text("#deleted summary"), "Deleted (1)");
  page.once("dialog", (question) => question.dismiss());
  await visitor.press("Delete for good: 3×3");
  await visitor.press("Restore: 3×3");
  await page.keyboard.press("Escape");
  await leave(visitor, "Delete: 4×4");
  await leave(visitor, "3×3");
  assert.deepEqual(await inputs(visitor), ["3×3"]);

  await visitor.press("My work");
  await page.click("#deleted summary");
  page.once("dialog", (question) => question.accept());
  await visitor.press("Delete for good: 4×4");
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes("4×4"));
});

visit("a link and a stored session of version 1 open", async (visitor, page) => {
  const later = await withStored(page, { "ordinal-chomp.session": example("session.json") });
  await visitor.open(example("link.txt"));
  for (const each of [later, visitor]) {
    assert.match(await each.text("#status"), /Bo to move/);
    assert.match(await each.text("#history"), /\[ω,ω,5\]/);
    await each.press("Script");
    assert.match(await each.text("#count"), /^1 claim: 1 proved/);
    await each.press("Calculator");
    assert.equal(await each.page.inputValue("#statement"), "rows×");
    assert.equal(await each.answer("rows"), "3", "what came after the stop did not run");
    assert.equal(await each.answer("two"), "2");
  }
});

visit("all that the first release stored becomes work, once", async (_, page) => {
  const stored = JSON.parse(example("storage.json"));
  const [, aside] = Object.entries(stored).find(([key]) => key.includes(".aside."));
  const later = await withStored(page, {
    ...stored,
    "ordinal-chomp.aside.again": aside.replace(/"tab":"\w+"/, '"tab":"again"'),
    "ordinal-chomp.aside.blank": '{"tab":"blank","version":1}',
    "ordinal-chomp.unreadable": example("session.json"),
  });
  const texts = ["let rows = 3", "ω×2+1", "let big = moves(19×20)", "let c = 9"];
  assert.deepEqual(await inputs(later), texts);
  assert.match(await later.text(".entry:nth-child(2) .answer"), /^Error.*Write ω·2\+1 for the/);
  assert.match(await later.text(".entry:nth-child(3)"), /did not run to its end/);
  assert.equal(await later.answer("rows+c"), "12");
  await later.reload();
  assert.equal(await later.text("#notices"), "");
  assert.deepEqual((await titles(later)).sort(), ["let rows = 3", "sheet.chomp", "two.chomp"]);
  await leave(later, "sheet.chomp");
  assert.equal(await later.page.inputValue("#source"), "claim winner(2×ω) = second\n");
  assert.deepEqual(await inputs(later), ["let side = ω"]);
});

visit("a tab that was open under the first release keeps its own session", async (_, page) => {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    const session = (text) => JSON.stringify({ version: 1, inputs: [{ text }] });
    if (history.state) return;
    localStorage["ordinal-chomp.session"] = session("1");
    sessionStorage["ordinal-chomp.session"] = session("2");
    sessionStorage["ordinal-chomp.link#v1.AAAA"] = session("3");
  });
  const visitor = await new Visitor(tab).open();
  assert.deepEqual(await inputs(visitor), ["2"]);
  assert.deepEqual((await titles(visitor)).sort(), ["1", "2", "3"]);
});

visit("a damaged link or stored session gives a clear message", async (visitor, page) => {
  await visitor.run("1+1");
  const links = [
    [fragment({ inputs: [{ text: "2×ω" }] }).slice(0, -4), /damaged, or was cut short/],
    ["#2xw", /does not start with a version/],
    ["#v2.AAAA", /has version 2/],
    [fragment({ inputs: [{ text: 5 }] }), /inputs\[0\]\.text is not text/],
    [fragment({ draft: " ".repeat(9 << 20) }), /more than 8 MiB/],
  ];
  for (const [link, message] of links) {
    await visitor.open(link);
    assert.match(await visitor.text("#notices"), message);
    assert.deepEqual(await inputs(visitor), ["1+1"]);
  }
  await visitor.open(fragment({ view: "play", game: { position: "2×2", moves: ["(5, 5)"] } }));
  assert.match(await visitor.text("#said"), /move 1 of this game/);

  const damaged = '{"version":1,"inp';
  const later = await withStored(page, { "ordinal-chomp.session": damaged });
  assert.match(await later.text("#notices"), /stored session cannot be opened: it is damaged/);
  assert.equal((await later.download("Download it"))[1], damaged);
  assert.equal(await later.answer("1+ω"), "ω");
  await later.reload();
  await later.press("My work");
  assert.equal((await later.download("Download: Work that cannot be opened"))[1], damaged);
});

visit(
  "storage that is full is said, and saving goes on once there is room",
  async (visitor, page) => {
    await visitor.run("let a = 1");
    await visitor.reload();
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage[`filler ${size}`] = "x".repeat(size);
        } catch {}
      }
    });
    const long = `let a = 2 # ${"words ".repeat(2000)}.`;
    await visitor.run(long);
    assert.match(await visitor.text("#notices"), /not saved, since the browser's storage is full/);
    const warned = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await warned).dismiss();

    await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
    await titles(visitor);
    assert.equal(await visitor.text("#notices"), "");
    await visitor.reload();
    assert.equal(await visitor.answer("a"), "2");
  },
);

visit("storage that is denied is said, and the page still works", async (_, page) => {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get, configurable: true });
  });
  const visitor = await new Visitor(tab).open();
  assert.equal(await visitor.text("#notices"), "");
  assert.equal(await visitor.answer("1+ω"), "ω");
  assert.match(await visitor.text("#notices"), /not saved, since the browser lets this page store/);
  assert.deepEqual(await titles(visitor), []);
  await tab.close();
});
