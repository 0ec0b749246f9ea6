// Typing at the prompt.

import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

const typed = (page) => page.inputValue("#statement");
const caret = (page) => page.$eval("#statement", (field) => field.selectionStart);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

visit("the arrows move the caret in a statement that wraps", async (visitor, page) => {
  await visitor.run("2+2");
  const draft = `${"1 + ".repeat(60)}1`;
  await page.fill("#statement", draft);
  const isAllInView = (field) => field.scrollHeight <= field.clientHeight + 1;
  assert.ok(await page.$eval("#statement", isAllInView));
  await keys(page, "ArrowUp");
  assert.equal(await typed(page), draft);
  assert.ok((await caret(page)) < draft.length);
  await keys(page, "ArrowDown");
  assert.equal(await caret(page), draft.length);
  await keys(page, "ControlOrMeta+Home", "ArrowUp");
  assert.equal(await typed(page), "2+2");
  await keys(page, "ArrowDown");
  assert.equal(await typed(page), draft);
});

visit("a draft outlives a recalled statement that is edited and run", async (visitor, page) => {
  await visitor.run("2+2");
  await page.keyboard.type("3×4");
  await keys(page, "ArrowUp", "0", "ArrowDown");
  assert.equal(await typed(page), "3×4");
  await keys(page, "ArrowUp", "Enter");
  await visitor.idle();
  assert.equal(await visitor.text("#transcript .entry:last-child .headline"), "22");
  assert.equal(await typed(page), "3×4");
});

visit("a sign and a completion can be undone", async (visitor, page) => {
  await page.fill("#statement", "");
  await page.keyboard.type("1 + gru");
  await visitor.press("grundy(");
  await keys(page, "End");
  await visitor.press("Insert omega");
  assert.equal(await typed(page), "1 + grundy(ω");
  const earlier = [];
  for (let step = 0; step < 4; step++) {
    await keys(page, "ControlOrMeta+Z");
    earlier.push(await typed(page));
  }
  assert.ok(earlier.includes("1 + gru") && earlier.includes(""), earlier.join("|"));
});

visit("the Enter that ends a composition runs nothing", async (_, page) => {
  await page.fill("#statement", "2+2");
  const enter = (keyCode) => page.dispatchEvent("#statement", "keydown", { key: "Enter", keyCode });
  await enter(229);
  assert.equal(await typed(page), "2+2");
  await enter(13);
  assert.equal(await typed(page), "");
});

visit("completion offers the likely word first", async (visitor, page) => {
  await page.fill("#statement", "ex");
  await visitor.button("exists").waitFor();
  await keys(page, "Tab");
  assert.equal(await typed(page), "explain");
});

visit("completion in the middle of a word replaces all of it", async (visitor, page) => {
  await page.fill("#statement", "wer(2×ω)");
  await keys(page, "Home", "ArrowRight", "i");
  await visitor.press("winner(");
  assert.equal(await typed(page), "winner(2×ω)");
  assert.equal(await caret(page), "winner(".length);
});
