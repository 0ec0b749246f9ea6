import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { fragment, Visitor } from "./harness.mjs";
import { visit } from "./visit.mjs";

const KEY = "ordinal-chomp.session";
const example = (name) =>
  readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8").trim();
const inputs = (page) => page.locator(".entry .input").allTextContents();

/** A later visit, by someone whose browser has this stored. */
async function withStored(page, text) {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  return new Visitor(await page.context().newPage()).open();
}

visit("a reload loses nothing", async (visitor, page) => {
  await visitor.run("let a = ω+1");
  await visitor.run("a·2");
  await page.fill("#statement", "half a thought");
  await visitor.play("3×ω");
  await visitor.press("Bite (2, 3)");
  await visitor.openFiles(["own.chomp", "claim 1 < 2"]);
  await visitor.press("Check");
  const parts = () =>
    Promise.all(["#transcript", "#history", "#count"].map((it) => visitor.text(it)));
  const before = await parts();
  await visitor.reload();
  await visitor.press("Play");
  await visitor.press("Calculator");
  assert.deepEqual(await parts(), before);
  assert.equal(await page.inputValue("#statement"), "half a thought");
  assert.equal(await visitor.answer("ans+a"), "ω⋅3+1");

  page.once("dialog", (question) => question.accept());
  await visitor.press("Clear");
  assert.match(await visitor.answer("a"), /^Error/);
});

visit(
  "a link replays its statements, and leaves the visitor's own alone",
  async (visitor, page) => {
    await visitor.run("let a = 2");
    await visitor.run("winner(a×ω)");
    const link = await visitor.copy("Copy link");
    await visitor.run("let a = 3");

    await visitor.open(new URL(link).hash);
    assert.equal(await visitor.text(".entry:last-child .headline"), "second");
    await visitor.run("let a = 4");
    await visitor.reload();
    assert.deepEqual(await inputs(page), ["let a = 2", "winner(a×ω)", "let a = 4"]);
    const later = await new Visitor(await page.context().newPage()).open();
    assert.deepEqual(await inputs(later.page), ["let a = 2", "winner(a×ω)", "let a = 3"]);
  },
);

visit("a link cannot lift the limits", async (visitor) => {
  const text = "set time-limit 0; set memory-limit 100G; play 2×2\nset time-limit 999?";
  await visitor.open(fragment({ inputs: [{ text }] }));
  assert.match(
    await visitor.text("#transcript"),
    /time limit is at most 60 s.*memory limit is at most/s,
  );
  assert.match(await visitor.answer("set"), /^time-limit 60\nmemory-limit 2\.1G/);
});

visit("a link and a stored session of version 1 open", async (visitor, page) => {
  const later = await withStored(page, example("session.json"));
  await visitor.open(example("link.txt"));
  for (const each of [later, visitor]) {
    assert.match(await each.text("#status"), /Bo to move/);
    await each.press("Script");
    assert.match(await each.text("#count"), /^1 claim: 1 proved/);
    await each.press("Calculator");
    assert.equal(await each.page.inputValue("#statement"), "rows×");
    assert.equal(await each.answer("rows"), "3", "what came after the stop did not run");
    assert.equal(await each.answer("two"), "2");
  }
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
    assert.deepEqual(await inputs(page), ["1+1"]);
  }
  await visitor.open(fragment({ view: "play", game: { position: "2×2", moves: ["(5, 5)"] } }));
  assert.match(await visitor.text("#said"), /move 1 of this game/);

  const later = await withStored(page, '{"version":1,"inp');
  assert.match(await later.text("#notices"), /stored session cannot be opened: it is damaged/);
  assert.equal((await later.download("Download the old one"))[1], '{"version":1,"inp');
  assert.equal(await later.answer("1+ω"), "ω");
});

visit("answers can be saved and copied", async (visitor) => {
  const saved = async (statement, label) => visitor.download(label, await visitor.run(statement));
  assert.match((await saved("draw 2×ω", "Download SVG"))[1], /^<svg xmlns=.*<\/svg>\n$/s);
  assert.deepEqual(await saved("table n in 1..2: ω^n", "Download CSV"), [
    "table.csv",
    '"n","ω^n"\n1,"w"\n2,"w^2"\n',
  ]);
  assert.deepEqual(await saved('certify 2×2, "square.jsonl"', "Download certificate"), [
    "square.jsonl",
    '{"certificate":1,"position":[2,2],"winner":"first"}\n[2,1]\n[1]\n',
  ]);
  assert.equal(await visitor.copy("Copy LaTeX", await visitor.run("ω·ω")), "$\\omega^{2}$");
  await visitor.run("play 2×2");
  await visitor.press("Calculator");
  await visitor.run("(1 +");
  await visitor.run("claim 1 = 1");
  const [, script] = await visitor.download("Download as a script");
  assert.ok(script.startsWith("draw 2×ω\ntable"));
  assert.ok(script.endsWith("ω·ω\n# play 2×2\nplay 2×2\nquit\n;\n(1 +\n;\nclaim 1 = 1\n"), script);
});

visit("a downloaded session reads as it did on the page", async (visitor) => {
  for (const text of ["play 2×2; 1+1", "let q = 1; quit; let q = 2", "q # as it was"]) {
    await visitor.run(text);
  }
  const [, script] = await visitor.download("Download as a script");
  const lines = script.split("\n").map((line) => line.trim());
  assert.deepEqual(
    lines.filter((line) => !line.startsWith("#")),
    ["play 2×2", "quit", "1+1", "let q = 1", "q # as it was", ""],
  );
});

visit(
  "a statement keeps the files that it loaded, and a link has no others",
  async (visitor, page) => {
    const sheet = '# Do not load "answers"\nload "rows"';
    await visitor.openFiles(["sheet", sheet], ["rows", "let n = 3"], ["answers", "42"]);
    const namesInLink = async () => {
      const packed = new URL(await visitor.copy("Copy link")).hash.slice("#v1.".length);
      const json = inflateSync(Buffer.from(packed, "base64url")).toString();
      return json.match(/(?<="name":")\w+/g);
    };
    assert.deepEqual(await namesInLink(), ["sheet", "rows"]);
    await visitor.press("Calculator");
    await visitor.run('load "rows"');
    assert.deepEqual(await namesInLink(), ["rows"]);

    page.once("dialog", (question) => question.dismiss());
    await visitor.openFiles(["sheet", "1"]);
    assert.equal(await page.inputValue("#source"), `${sheet}\n`, "nothing is replaced unasked");
    page.once("dialog", (question) => question.accept());
    await visitor.openFiles(["rows", "let n = 4"]);
    await visitor.reload();
    await visitor.press("Calculator");
    assert.equal(await visitor.answer("n"), "3");
    await visitor.run('load "rows"');
    assert.equal(await visitor.answer("n"), "4");
  },
);

visit("two tabs lose nothing to each other", async (first, page) => {
  const newTab = async () => new Visitor(await page.context().newPage()).open();
  await first.run("let a = 1");
  await first.reload();
  const second = await newTab();
  await second.run("let b = 2");
  await second.reload();
  await first.run("let c = 3");
  await first.reload();

  const later = await newTab();
  assert.deepEqual(await inputs(later.page), ["let a = 1", "let c = 3"]);
  await Promise.all([later.page.waitForEvent("load"), later.button("Open it").click()]);
  await later.idle();
  assert.deepEqual(await inputs(later.page), ["let a = 1", "let b = 2"]);
});
