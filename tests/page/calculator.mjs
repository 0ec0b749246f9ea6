import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

visit(
  "the first screen has the rules, a board, and examples that all work",
  async (visitor, page) => {
    assert.match(await visitor.text(".welcome"), /poisoned corner loses/);
    for (const example of await page.locator(".welcome .example").all()) await example.click();
    await visitor.idle();
    assert.equal(
      await page.locator(".entry .answer").count(),
      await page.locator(".welcome .example").count(),
    );
    assert.equal(await page.locator(".entry .error").count(), 0);
    assert.equal(await page.locator(".entry figure svg").count(), 3);
    assert.match(await visitor.text("#transcript"), /ω×ω×ω: unknown\.This is an open problem/);

    await visitor.press("Bite (2, 5)");
    assert.match(
      await visitor.text("#said"),
      /^You bite \(2,5\), which leaves \[ω\+1,ω\+1,5\]\.I bite/,
    );
  },
);

visit("answers are typeset, and say what they rest on", async (visitor) => {
  const power = await visitor.run("w^w^2·3 + ε_1");
  assert.equal(await power.locator("math msub > :last-child").textContent(), "1");
  const tower = await visitor.run("w^w^2·3");
  assert.equal(await tower.locator("math msup msup > :last-child").textContent(), "2");
  const board = await visitor.run("3×(ω+1)");
  assert.match(
    await board.textContent(),
    /first player wins by biting \(2,5\).*Rests on a theorem proved in Lean/,
  );
  assert.equal(await visitor.answer("winner(ans)"), "first");
});

visit("an explanation folds, and an error marks its place", async (visitor) => {
  const tree = (await visitor.run("explain 3×(ω+1)")).locator("details").first();
  assert.ok(await tree.locator("> p").isVisible());
  await tree.locator("> summary").click();
  assert.ok(!(await tree.locator("> p").isVisible()));

  const error = await visitor.run("ω + winer(2×2)");
  assert.equal(await error.locator("mark").textContent(), "winer");
  assert.match(await error.textContent(), /Did you mean winner\?/);
});

visit("Enter goes on to the next line inside a proof", async (visitor, page) => {
  await visitor.type("claim exists a: a > 5 by {");
  await page.keyboard.type("take a = 6 }\n");
  await visitor.idle();
  assert.match(await visitor.text("#transcript .answer"), /^proved/);
});

visit("the prompt has history, completion, signs and help", async (visitor, page) => {
  await visitor.run("let width = 4");
  await visitor.run("2+2");
  const typed = () => page.inputValue("#statement");
  await page.keyboard.type("3");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  assert.equal(await typed(), "let width = 4");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await visitor.press("Insert by");
  await visitor.press("Insert omega");
  await page.keyboard.type("×wi");
  await page.waitForSelector("#offers button");
  assert.deepEqual(await page.locator("#offers button").allTextContents(), ["width", "winner("]);
  await page.keyboard.press("Tab");
  assert.equal(await typed(), "3×ω×width");

  await visitor.press("ordinals", await visitor.run("help"));
  assert.match(await visitor.text(".entry:last-child"), /The first infinite ordinal/);
});

visit("what a visitor wrote stays text", async (visitor, page) => {
  const markup = "<img src=x><b>&amp;</b>";
  await visitor.run(
    `claim "${markup}": 1 = 1; print "${markup}"; heading "${markup}"; 1 + ${markup}`,
  );
  await visitor.run(`play 2×2, "${markup}", "B"`);
  await visitor.press("Bite (1, 1)");
  assert.ok((await visitor.text("#said")).startsWith(`${markup} bites`));
  await visitor.openFiles([`${markup.slice(0, 11)}.chomp`, `refute "${markup}": 1 = 1;${markup}`]);
  await visitor.press("Check");
  assert.ok((await visitor.text("#count")).includes(markup));
  assert.ok((await visitor.text("#transcript .headline")).includes(markup));
  assert.equal(await page.locator("main img, main b").count(), 0);
});

visit(
  "a static host is asked for one file",
  async (visitor, _, asked) => {
    assert.equal(await visitor.answer("moves(8×10)"), "{(3,8),(4,5)}");
    assert.deepEqual(asked, ["/chomp/"]);
  },
  { isHosted: true },
);
