import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

const labels = (page, selector) =>
  page.locator(`#board button${selector}`).evaluateAll((all) => all.map((it) => it.ariaLabel));

/** Points at every bite, and holds what is shaded against the rule of the game. */
async function checkShading(page, takes) {
  const numbers = (label) => label.match(/\d+/g).map(Number);
  const all = await labels(page, "");
  assert.ok(all.length > 5);
  for (const bite of all) {
    await page.locator(`#board [aria-label="${bite}"]`).dispatchEvent("pointerover");
    const taken = all.filter((other) => takes(numbers(bite), numbers(other)));
    assert.deepEqual(await labels(page, ".bitten"), taken);
  }
}

visit("pointing shades just what a bite takes", async (visitor, page) => {
  for (const board of ["[4, 2, 1]", "2×3×1 ∪ 1×2×3", "2×2×2×1 ∪ 1×1×2×2"]) {
    await visitor.play(board);
    await checkShading(page, (bite, cell) => bite.every((at, axis) => at <= cell[axis]));
  }
  await visitor.play("subsets(4)");
  await checkShading(page, (bite, face) => bite.every((vertex) => face.includes(vertex)));
  await page.locator("#board circle").first().hover({ force: true });
  assert.equal(await page.locator("#board svg .bitten").count(), 7);
});

visit("hints win a game, and undo takes a move back", async (visitor, page) => {
  await visitor.play("3×4");
  await visitor.press("Why?");
  assert.match(await visitor.text("#said"), /can win by biting \(1,2\)/);
  await visitor.press("Bite (2, 3)");
  await visitor.press("Undo");
  assert.equal(await visitor.text("#status"), "3×4: your move.");
  while (await visitor.button("Hint").isEnabled()) {
    await visitor.press("Hint");
    await page.click("#board .hinted");
    await visitor.idle();
  }
  assert.equal(await visitor.text("#status"), "I have only the poison. You win.");
});

visit("a tile of left-out cells asks for an ordinal", async (visitor, page) => {
  await visitor.play("2×ω");
  const choose = async (column) => {
    await visitor.press("Choose a cell: row 1, column at least 6 and less than ω");
    await page.keyboard.type(column);
    await visitor.press("Bite");
  };
  await choose("w+1");
  assert.match(await visitor.text("#said"), /\(1,ω\+1\) is not on the board/);
  await choose("10^3");
  assert.match(await visitor.text("#said"), /I bite \(0,1001\), which leaves \[1001,1000\]/);
});

visit("the calculator admits a guess", async (visitor) => {
  await visitor.play("ω×ω×ω");
  await visitor.press("Let the calculator start");
  assert.match(await visitor.text("#said"), /^I am guessing\. I do not know who wins/);
  await visitor.reload();
  assert.match(await visitor.text("#history"), /I bite/);
  assert.match(await visitor.text("#status"), /your move/);
});

visit("two people play on a complex", async (visitor, page) => {
  await visitor.run('play path(2), "Ann", "Bo"');
  await visitor.press("Erase {1}");
  assert.match(await visitor.text("#status"), /Bo to move/);
  await page.fill("#move", "2");
  await visitor.press("Say it");
  assert.equal(await visitor.text("#status"), "Ann has nothing to erase. Bo wins.");
  await visitor.press("Calculator");
  assert.equal(await (await visitor.run("replay")).locator("figure").count(), 3);
});

visit("a position that is none leaves the game as it was", async (visitor) => {
  await visitor.play("2×2");
  await visitor.play("ω+");
  assert.match(await visitor.text("#said"), /^Error/);
  await visitor.page.fill("#move", "quit");
  await visitor.press("Say it");
  assert.match(await visitor.text("#said"), /no need to leave/);
  await visitor.press("Bite (1, 1)");
  assert.match(await visitor.text("#said"), /^You bite \(1,1\), which leaves \[2,1\]/);
});
