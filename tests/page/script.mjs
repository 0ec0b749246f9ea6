import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ROOT } from "./harness.mjs";
import { visit } from "./visit.mjs";

const margin = (page) => page.locator("#margin div div").allTextContents();

visit("each verdict stands beside its line, with the count", async (visitor, page) => {
  await visitor.press("Script");
  const lines = ["let a = 2", "claim winner(a×ω) =", "  second", "claim 1+ω = ω+1", "refute a = 3"];
  await page.fill("#source", [...lines, "claim winner(ω×ω×ω) = first", "claim b"].join("\n"));
  await visitor.press("Check");
  await page.waitForSelector("#margin :text('error')");
  assert.deepEqual(await margin(page), [
    "1",
    "✓ proved2",
    "3",
    "✗ refuted4",
    "✓ refuted5",
    "✗ undecided6",
    "✗ error7",
  ]);
  assert.match(
    await visitor.text("#count"),
    /^4 claims: 1 proved, 2 refuted, 1 undecided; 2 not as expected.*error: 1/s,
  );

  await page.fill("#source", "claim a = 2");
  assert.deepEqual(await margin(page), ["1"], "a verdict does not outlive its text");
  await visitor.press("Check");
  assert.match(await visitor.text("#results"), /Error/, "nor does a name");
});

visit("a worked example is one click away", async (visitor) => {
  await visitor.press("Script");
  await visitor.press("transfinite-chomp.chomp");
  assert.match(await visitor.text("#count"), /^\d\d claims: .* all as expected/);
});

visit("a file reads as it does in the command", async (visitor, page) => {
  const utf16 = Buffer.from("\uFEFFclaim ω = 1+ω\r\nclaim 2 = 2\rclaim 3 = 3", "utf16le");
  const game = "play 2×2\n1 1\nclaim 1 = 1";
  await visitor.openFiles(["wide", utf16], ["game", game], ["binary", "1\n\0"]);
  assert.match(await visitor.text("#count"), /binary cannot be read.*line 2 has a zero byte/);
  await visitor.press("Check");
  assert.match(await visitor.text("#count"), /^3 claims: 3 proved/);

  await page.selectOption("#file", "game");
  await visitor.press("Check");
  assert.match(
    await visitor.text("#results"),
    /You bite \(1,1\).*I bite.*line 3 claim 1 = 1proved/,
  );
});

visit("load finds the files that are open", async (visitor) => {
  const main = 'load "parts/rows.chomp"\nclaim rows = 3\nload "main.chomp"\nload "other"';
  await visitor.openFiles(["main.chomp", main], ["rows.chomp", "let rows = 3\nclaim rows = 4"]);
  await visitor.press("Check");
  assert.match(await visitor.text("#count"), /1 proved, 1 refuted.*rows\.chomp, line 2/s);
  assert.match(
    await visitor.text("#results"),
    /in a cycle.*cannot load other: no file of that name/,
  );
  await visitor.press("Calculator");
  await visitor.run('load "rows.chomp"');
  assert.equal(await visitor.answer("rows"), "3");
});

// The benchmark has every file. These are the quick ones.
visit("known answers are the same on the page", async (visitor) => {
  for (const name of ["ordinals", "language", "soundness"]) {
    const path = `tests/claims/${name}.chomp`;
    const lines = readFileSync(new URL(path, ROOT), "utf8").split("\n");
    const expected = lines.flatMap((line, index) => {
      const verdict = { claim: "proved", refute: "refuted" }[line.split(" ")[0]];
      return verdict ? [`line ${index + 1}: ${verdict}`] : [];
    });
    assert.deepEqual(await visitor.verdicts(path), expected);
  }
});
