import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit.mjs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
// axe-core takes a heading that is all MathML for an empty one.
const RULES = { preload: false, rules: { "empty-table-header": { enabled: false } } };
const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  colorScheme: "dark",
  reducedMotion: "reduce",
};

/** Fills each view, and has axe-core judge its labels, roles and contrast. */
async function audit(visitor, page) {
  await page.evaluate(AXE);
  const judge = async () => {
    const { violations } = await page.evaluate(`axe.run(${JSON.stringify(RULES)})`);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, page.viewportSize().width, "nothing sticks out");
  };
  await visitor.run("explain 3×(ω+1); show 2×ω; table n in 1..3: ω^n; 2^500; claim 1 = 2; 1 - 2");
  await judge();
  await visitor.play("3×ω^ω");
  await visitor.press("Bite (2, 4)");
  await judge();
  await visitor.play("subsets(3)");
  await visitor.say("1");
  await visitor.press("Hint");
  await judge();
  await visitor.press("Script");
  await visitor.press("Check");
  await judge();
  await page.press("#source", "Enter");
  await visitor.press("My work");
  await judge();
}

visit("every view passes an audit, wide and light", audit);

visit(
  "every view passes an audit, narrow and dark",
  async (visitor, page) => {
    const paper = await page.evaluate(
      () => getComputedStyle(document.documentElement).backgroundColor,
    );
    assert.ok(paper.match(/\d+/g).every((channel) => channel < 64));
    await audit(visitor, page);
  },
  { device: PHONE },
);

visit(
  "a touch shades a bite, and a second makes it",
  async (visitor, page) => {
    await visitor.play("3×4");
    await visitor.button("Bite (1, 2)").tap();
    assert.equal(await page.locator("#board .bitten").count(), 4);
    assert.equal(await visitor.text("#status"), "Your move");
    await visitor.button("Bite (1, 2)").tap();
    await visitor.idle();
    assert.match(await visitor.text("#said"), /^You bite \(1,2\)/);
  },
  { device: PHONE },
);

visit("the keyboard alone plays a game", async (visitor, page) => {
  const focus = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await visitor.idle();
    }
  };
  await keys("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight");
  assert.equal(await focus(), "Bite (1, 2)");
  assert.equal(await page.locator("#board .bitten").count(), 15);
  await keys("Enter");
  assert.match(await visitor.text("#said"), /^You bite \(1,2\)/);
  assert.match(await focus(), /^Bite/, "the focus stays on the board");
  await keys("Tab");
  assert.equal(await focus(), "Hint");
});

visit("a hint takes the focus, and the focus is never dropped", async (visitor, page) => {
  const enter = async (name) => {
    if (name) await visitor.button(name).focus();
    await page.keyboard.press("Enter");
    await visitor.idle();
    // A browser takes the focus from a disabled button only when it next draws.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
    return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);
  };
  await visitor.play("2×2");
  assert.match(await enter("Let the calculator start"), /^Bite/);
  assert.match(await enter("Undo"), /^Bite/);
  assert.equal(await enter("Hint"), "Bite (1, 1)");
  assert.match(await enter(), /^Bite/);
  assert.equal(await enter(), "again");
  assert.match(await enter(), /^Bite/);
  await enter("Bite (1, 1)");
  assert.equal(await enter("2×ω"), "Play");
  assert.match(await enter("Forget 2×2 after 2 moves"), /^Bite/);
  await enter("Choose a cell: row 1, column at least 6 and less than ω");
  assert.match(await enter(), /^Bite/);
  await visitor.play("18×19");
  await visitor.button("Let the calculator start").click();
  await visitor.button("Stop").waitFor();
  assert.match(await enter("Stop"), /^Bite/);
  assert.match(await enter("Go on"), /^Bite/);
  await visitor.play("path(1)");
  assert.equal(await enter("Hint"), "Erase {1}");
  await page.fill("#move", "1");
  assert.equal(await enter(), "again");
});

visit(
  "on a phone the board fills the width, or shows that it scrolls",
  async (visitor, page) => {
    const edges = () =>
      page.evaluate(() =>
        ["::before", "::after"]
          .map((edge) => getComputedStyle(document.querySelector("#board"), edge).content)
          .join(" "),
      );
    for (const position of ["3×4", "4×7", "8×10", "ω×ω", "3×3×3"]) {
      await visitor.play(position);
      const [board, last] = await Promise.all(
        ["#board", "#board .bar >> nth=-1"].map((it) => page.locator(it).boundingBox()),
      );
      assert.ok(Math.abs(board.x + board.width - last.x - last.width) < 8, position);
      assert.equal(await edges(), "none none", position);
    }
    await visitor.play("3×20");
    assert.equal(await edges(), 'none "›"');
    await page.locator("#board .layers").evaluate((layers) => layers.scrollTo(9999, 0));
    await page.waitForSelector("#board.more-left:not(.more-right)");
    assert.equal(await edges(), '"‹" none');
  },
  { device: PHONE },
);

visit(
  "on a phone the hint, the last bite and the result come into view",
  async (visitor, page) => {
    const isInView = (selector) =>
      page.locator(selector).evaluate((target) => {
        const { left, top, right, bottom } = target.getBoundingClientRect();
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      });
    for (const [position, bite] of [
      ["2×22", "1 17"],
      ["22×2", "1 1"],
    ]) {
      await visitor.play(position);
      await visitor.press("Hint");
      assert.ok(await isInView("#board button.hinted"), position);
      await visitor.say(bite);
      assert.ok(await isInView("#board .latest.chosen"), position);
    }
    await visitor.say("0 1");
    assert.ok(await isInView("#again"));
  },
  { device: PHONE },
);
