import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import { fragment } from "./harness.mjs";
import { visit } from "./visit.mjs";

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

visit("a reload returns to the last answer, with the prompt in focus", async (visitor, page) => {
  for (const text of ["help", "explain 3×(ω+1)", "6·7"]) await visitor.run(text);
  const returns = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await visitor.reload();
    const [answer, prompt] = await Promise.all(
      [".entry:last-child", "#prompt"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(answer.y >= 0 && answer.y + answer.height <= prompt.y + 1);
    assert.equal(await page.evaluate(() => document.activeElement.id), "statement");
  };
  await returns();
  // Another build works the answers out again.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.includes(".answers."));
    localStorage[key] = localStorage[key].replace('"build":"', "$&old").replaceAll("42", "41");
  });
  await returns();
  assert.equal(await visitor.text(".entry:last-child .headline"), "42");
});

visit("an answer that is too large to store keeps its names", async (visitor) => {
  await visitor.run("let a = 5; table m in 1..200, n in 1..200: 10^12·m+n");
  await visitor.reload();
  assert.match(await visitor.text("#transcript"), /too large to store/);
  assert.equal(await visitor.answer("a"), "5");
});

visit("a link that browsers could not open is refused", async (visitor) => {
  const noise = createHash("shake256", { outputLength: 800_000 }).digest("base64");
  await visitor.openFiles(["long", noise.replace(/.{76}/g, "# $&\n")]);
  await visitor.press("Copy link");
  await visitor.page.waitForSelector(".notice");
  assert.match(await visitor.text("#notices"), /browsers open no link of over 1 MB/);
});

visit("a link goes to the clipboard during the click, as WebKit demands", async (visitor, page) => {
  await page.evaluate(() => {
    const write = Clipboard.prototype.write;
    Clipboard.prototype.write = function (items) {
      window.writtenDuring = window.event?.type;
      return write.call(this, items);
    };
  });
  assert.match(await visitor.copy("Copy link"), /#v1\./);
  assert.equal(await page.evaluate(() => window.writtenDuring), "click");
  await visitor.run("1");
  await page.evaluate(() => delete window.ClipboardItem);
  assert.match(await visitor.copy("Copy link"), /#v1\./, "Firefox 121 has no ClipboardItem");
});

visit("a link cannot lift the limits", async (visitor) => {
  const text = "set time-limit 0; set memory-limit 100G; play 2×2\nset time-limit 999?";
  await visitor.open(fragment({ inputs: [{ text }] }));
  assert.match(
    await visitor.text("#transcript"),
    /time limit is at most 60 s.*memory limit is at most/s,
  );
  assert.match(await visitor.answer("set"), /^time-limit 60\nmemory-limit 2\.1G/);
  await visitor.reload();
  assert.match(await visitor.answer("set"), /^time-limit 60\n/, "nor can its saved work");
});

visit("answers can be saved and copied", async (visitor) => {
  const saved = async (statement, label) => visitor.download(label, await visitor.run(statement));
  const [name, picture] = await saved("draw 2×ω", "Download SVG");
  assert.equal(name, "draw-2×ω.svg");
  assert.match(picture, /^<svg xmlns=.*<\/svg>\n$/s);
  assert.deepEqual(await saved("table n in 1..2: ω^n", "Download CSV"), [
    "table-n-in-1-2-ω^n.csv",
    '"n","ω^n"\n1,"w"\n2,"w^2"\n',
  ]);
  assert.deepEqual(await saved('certify 2×2, "square.jsonl"', "Download certificate"), [
    "square.jsonl",
    '{"certificate":1,"position":[2,2],"winner":"first"}\n[2,1]\n[1]\n',
  ]);
  assert.equal((await saved("replay 2×2, (1, 1)", "Download SVG 2"))[0], "replay-2×2-(1-1)-2.svg");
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
    assert.equal(await page.inputValue("#source"), sheet, "nothing is replaced unasked");
    page.once("dialog", (question) => question.accept());
    await visitor.openFiles(["rows", "let n = 4"]);
    await visitor.reload();
    await visitor.press("Calculator");
    assert.equal(await visitor.answer("n"), "3");
    await visitor.run('load "rows"');
    assert.equal(await visitor.answer("n"), "4");
  },
);
