// How answers read, and what can be copied of them.

import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** Selects from the start of one element to the end of another, copies, and gives the text. */
async function copied(page, first, last = first) {
  const ends = [await first.elementHandle(), await last.elementHandle()];
  await page.evaluate(([from, to]) => {
    document.activeElement.blur();
    getSelection().setBaseAndExtent(from, 0, to, to.childNodes.length);
  }, ends);
  await page.keyboard.press("ControlOrMeta+C");
  return page.evaluate(() => navigator.clipboard.readText());
}

visit("a copied answer parses back as the same value", async (visitor, page) => {
  for (const expression of [
    "(ω+1)^3·2",
    "ω^(ω^(ω+1)·2+ω^2)·3 + ω^ω^ω + 5",
    "ε_{ω+1}·ω^(ω+2) + ε_ω·2 + ε_0^2",
    "ω_{ω_1} + ω_1^ω + Γ_0 + φ(3, ω^2) + ζ_{ε_0}",
    "ω^(10^20) + 2^200",
    "{2×ω^2, [ω^ω, 3, 1], ω×1 ∪ 1×ω}",
    "moves(8×10)",
    "1..10^9",
  ]) {
    const text = await copied(page, (await visitor.run(expression)).locator(".headline"));
    assert.doesNotMatch(text, /\n/);
    assert.equal(await visitor.answer(`(${text}) = ans`), "true", text);
  }
});

visit(
  "a part of an answer, or several, are copied as they would be typed",
  async (visitor, page) => {
    const tokens = (await visitor.run("ω^(ω+1)·3 + ω^2 + 7")).locator("mi, mn");
    assert.equal(await copied(page, tokens.nth(0), tokens.nth(3)), "ω^(ω+1)·3");
    assert.equal(await copied(page, tokens.nth(1), tokens.nth(2)), "ω+1");
    assert.equal(await copied(page, tokens.nth(4), tokens.nth(6)), "ω^2+7");

    await visitor.run("ω^2×ω^2");
    await visitor.run("table n in 2..3: ω^n");
    const entries = page.locator("#transcript .entry");
    const lines = (await copied(page, entries.nth(1), entries.nth(2))).split("\n");
    assert.equal(lines[0], "ω^2×ω^2");
    assert.match(lines[1], /^ω\^2×ω\^2: the first player wins by biting \(1, 1\), which leaves/);
    assert.deepEqual(lines.slice(3), ["table n in 2..3: ω^n", "n\tω^n", "2\tω^2", "3\tω^3"]);
  },
);

visit(
  "two or three clicks select a whole formula, and a picture adds no text",
  async (visitor, page) => {
    const entry = await visitor.run("ω^(ω+1)·2 + ω^2 + 5");
    for (const clickCount of [2, 3]) {
      await entry.locator("mi").first().click({ clickCount });
      await page.keyboard.press("ControlOrMeta+C");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "ω^(ω+1)·2+ω^2+5");
    }
    assert.equal(await copied(page, await visitor.run("draw 3×4")), "draw 3×4");
  },
);

visit("a winning bite comes with why the opponent then loses", async (visitor) => {
  assert.match(
    await (await visitor.run("3×ω")).textContent(),
    /leaves 2×ω, where the player to move loses\.After that: .* answer each other/,
  );
});

visit("help and advice speak of the page", async (visitor) => {
  const topics = await (await visitor.run("help")).locator("dt button").allTextContents();
  const pages = topics.filter((it) => !["functions", "theorems", "laws"].includes(it));
  const advised = ["grundy(20×20)", "certify 2×2", "exit", "set time-limit 0.01", "grundy(14×15)"];
  const entry = await visitor.run([...pages.map((it) => `help ${it}`), ...advised].join("\n"));
  const text = await entry.textContent();
  assert.doesNotMatch(text, /.{0,40}(--\w|Ctrl-|\bflag|REPL|terminal|status \d|command line)/);
  for (const advice of ["Download SVG", "raise it with set time-limit", "close the tab"]) {
    assert.ok(text.includes(advice), advice);
  }
});

visit("every level of a tower can be read", async (visitor) => {
  const levels = (await visitor.run("ω^^9")).locator("mi");
  const sizes = await levels.evaluateAll((all) => all.map((it) => getComputedStyle(it).fontSize));
  assert.equal(sizes.length, 9);
  assert.ok(Math.min(...sizes.map(Number.parseFloat)) >= 12, `${sizes}`);
});

visit(
  "a wide table keeps its row headings",
  async (visitor, page) => {
    for (const statement of [
      "table m in 2..4, n in 2..30: m·n",
      "table m in 2..3, n in m..4: ω^m·n, (ω+m)^n, (ω+n)^m, m^n, n^m",
    ]) {
      const frame = (await visitor.run(statement)).locator(".scrolls");
      const places = (cells) =>
        frame
          .locator(`tbody tr:first-child ${cells}`)
          .evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().left)));
      const [headings, values] = [await places("th"), await places("td")];
      await frame.evaluate((it) => it.scrollBy(120, 0));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.deepEqual(await places("th"), headings);
      assert.equal((await places("td"))[0], values[0] - 120);
    }
  },
  { device: PHONE },
);
