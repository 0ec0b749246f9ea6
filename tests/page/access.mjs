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
  await visitor.press("Script");
  await visitor.press("Check");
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
    assert.equal(await visitor.text("#status"), "3×4: your move.");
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
  await keys("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight");
  assert.equal(await focus(), "Bite (1, 2)");
  assert.equal(await page.locator("#board .bitten").count(), 15);
  await keys("Enter");
  assert.match(await visitor.text("#said"), /^You bite \(1,2\)/);
  assert.match(await focus(), /^Bite/, "the focus stays on the board");
  await keys("Tab");
  assert.equal(await focus(), "Hint");
});
