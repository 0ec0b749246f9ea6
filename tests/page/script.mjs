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

  await page.press("#source", "Control+Home");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+End");
  await page.keyboard.type("!");
  assert.ok(await page.isVisible("#stale"));
  assert.match(await visitor.text("#count"), /^4 claims/, "results stay while one types");
  assert.deepEqual((await margin(page)).slice(4), [
    "✗ refuted5",
    "✓ refuted6",
    "✗ undecided7",
    "8",
  ]);
  await visitor.press("line 4");
  await page.keyboard.type("2");
  assert.equal((await page.inputValue("#source")).split("\n")[4], "2");

  await page.fill("#source", "claim a = 2");
  assert.deepEqual(await margin(page), ["1"], "a verdict does not outlive its text");
  await visitor.press("Check");
  assert.match(await visitor.text("#results"), /Error/, "nor does a name");
  assert.ok(!(await page.isVisible("#stale")));
});

visit("a line keeps its verdict when another is typed in front of it", async (visitor, page) => {
  await visitor.openFiles(["sheet", "claim 1 = 1"]);
  await visitor.press("Check");
  await page.press("#source", "Control+Home");
  await page.keyboard.type("# new\n");
  assert.deepEqual(await margin(page), ["1", "✓ proved2"]);
});

visit("a checked file has its verdicts again on a return to it", async (visitor, page) => {
  await visitor.openFiles(["sheet", 'load "rows"\nclaim n = 3'], ["rows", "let n = 3"]);
  await visitor.press("Check");
  await page.selectOption("#file", "rows");
  assert.equal(await visitor.text("#count"), "");
  await page.fill("#source", "let n = 4");
  await page.selectOption("#file", "sheet");
  await visitor.idle();
  assert.match(await visitor.text("#count"), /^1 claim: 0 proved, 1 refuted/);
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
  assert.match(await visitor.text("#refusals"), /binary cannot be opened.*line 2 has a zero byte/);
  await visitor.press("Check");
  assert.match(await visitor.text("#count"), /^3 claims: 3 proved/);

  await page.selectOption("#file", "game");
  await visitor.press("Check");
  assert.match(
    await visitor.text("#results"),
    /You bite \(1,1\).*I bite.*line 3 claim 1 = 1proved/,
  );
});

visit("a file comes back byte for byte, or is refused", async (visitor, page) => {
  const text = "# é 𝛚\r\nclaim 1 = 1\r\n";
  const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
  const files = [
    ["crlf", Buffer.from(text)],
    ["mixed", Buffer.from("1\r2\r\n3\n4")],
    ["marked", Buffer.from(`\uFEFF${text}`)],
    ["big-endian", Buffer.from(wide).swap16()],
    ["wide", wide],
  ];
  const windows = Buffer.from("1\r\n# café", "latin1");
  await visitor.openFiles(...files, ["windows", windows], ["cut", wide.subarray(0, -1)]);
  assert.match(
    await visitor.text("#refusals"),
    /^windows cannot be opened: line 2 .*Windows-1252.*cut cannot be opened: line 3 is damaged/,
  );
  await visitor.reload();
  const saved = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), visitor.press("Download")]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  };
  for (const file of files) {
    await page.selectOption("#file", file[0]);
    assert.deepEqual(await saved(), file);
  }
  await page.press("#source", "Control+End");
  await page.keyboard.type("2\n");
  assert.deepEqual((await saved())[1], Buffer.from(`\uFEFF${text}2\r\n`, "utf16le"));
});

visit("each file has its own undo", async (visitor, page) => {
  const after = async (key) => {
    await page.press("#source", key);
    return page.inputValue("#source");
  };
  await visitor.openFiles(["first", "one\ntwo"], ["second", "three"]);
  for (const key of ["Control+Home", "Shift+ArrowDown", "Delete"]) await after(key);
  await page.selectOption("#file", "second");
  assert.equal(await after("Control+z"), "three");
  await after("End");
  await page.keyboard.type(" four");
  await visitor.press("Insert omega");
  assert.equal(await after("Control+z"), "three four");
  assert.equal(await after("Control+z"), "three ");
  await page.selectOption("#file", "first");
  assert.equal(await after("Control+z"), "one\ntwo");
  assert.equal(await after("Control+Shift+z"), "two");
  await visitor.reload();
  assert.equal(await page.inputValue("#source"), "two");
});

visit("a script is made and renamed", async (visitor, page) => {
  await visitor.press("Script");
  await visitor.press("New…");
  await page.keyboard.type("sheet\n");
  await page.waitForSelector("#source:focus");
  await page.keyboard.type("claim 1 = 1");
  await visitor.press("Rename…");
  await page.keyboard.type("claims\n");
  assert.ok(await page.isVisible("#naming"), "that name is taken");
  await page.fill("#naming input", "week 1.chomp");
  await visitor.press("Save");
  await page.waitForSelector("option[value='week 1.chomp']", { state: "attached" });
  await visitor.reload();
  assert.deepEqual(await visitor.download("Download"), ["week 1.chomp", "claim 1 = 1"]);
});

visit("one open file never stands for two paths", async (visitor, page) => {
  const main = 'load "a/defs"\nload "./b/../a/uses"\nload "b/defs"\nload "b/uses"';
  await visitor.openFiles(["main", main], ["defs", "let n = 1"], ["uses", 'load "defs"']);
  await visitor.press("Check");
  await page.waitForSelector("#margin :text('error')");
  assert.deepEqual(await margin(page), ["1", "2", "✗ error3", "✗ error4"]);
  const clash = /cannot load b\/defs: the open file defs stands for a\/defs already/;
  assert.match(await visitor.text("#results"), clash);
  await visitor.press("Calculator");
  await visitor.run('load "a/defs"');
  await visitor.reload();
  assert.match(await visitor.answer('load "b/defs"'), clash);
});

visit("load finds the files that are open", async (visitor, page) => {
  const main = 'load "parts/rows.chomp"\nclaim rows = 3\nload "main.chomp"\nload "other"';
  await visitor.openFiles(["main.chomp", main], ["rows.chomp", "let rows = 3\nclaim rows = 4"]);
  await visitor.press("Check");
  assert.match(await visitor.text("#count"), /1 proved, 1 refuted.*rows\.chomp, line 2/s);
  await page.waitForSelector("#margin :text('error')");
  assert.deepEqual((await margin(page)).slice(0, 2), ["✗ failed1", "✓ proved2"]);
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
