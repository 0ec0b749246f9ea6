// Holds the page to its targets, and fails if it misses one.
//
//   cargo build --release && node src/page/build.mjs && node tests/page/benchmark.mjs

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { launch, PAGE, ROOT, Visitor } from "./harness.mjs";

const RUNS = 5;
const SEARCH = "moves(16×17)";
const CHOMP = process.env.CHOMP ?? fileURLToPath(new URL("target/release/chomp", ROOT));

function command(...flags) {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 };
  const fixed = ["--threads", "1", "--checkpoints", "off"];
  const { error, stdout } = spawnSync(CHOMP, [...fixed, ...flags], options);
  if (error) throw error;
  return stdout;
}

function report(name, figure, target, isMet) {
  console.log(`${name.padEnd(26)}${figure.padEnd(44)}${target}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** Each visit has a new browser, which has compiled nothing yet. */
async function visit(body) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    return await body(await new Visitor(page).open(), page);
  } finally {
    await browser.close();
  }
}

/** Seconds until the page is ready, and that the search takes there and in the command. */
async function timeOnce() {
  const onPage = await visit(async (visitor, page) => {
    const ready = await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
    await page.fill("#statement", SEARCH);
    const search = await page.evaluate(async () => {
      const started = performance.now();
      document.querySelector("#prompt").requestSubmit();
      const entry = document.querySelector(".entry");
      await new Promise((done) => new MutationObserver(done).observe(entry, { childList: true }));
      return performance.now() - started;
    });
    return { ready, search, answer: await visitor.text(".headline") };
  });
  const started = performance.now();
  const [answer] = command("-e", SEARCH).replaceAll(" ", "").split("\n");
  const native = performance.now() - started;
  if (answer !== onPage.answer) throw new Error(`${SEARCH} is ${answer}, and not ${onPage.answer}`);
  return [onPage.ready, onPage.search, native].map((milliseconds) => milliseconds / 1000);
}

/** The number of a file's claims, if each has the same verdict on the page as in the command. */
async function agreement(visitor, path) {
  const objects = command("--format", "json", path).trim().split("\n").map(JSON.parse);
  const expected = objects.filter((it) => it.verdict).map((it) => `line ${it.line}: ${it.verdict}`);
  const found = await visitor.verdicts(path);
  if (isDeepStrictEqual(found, expected)) return expected.length;
  console.log(
    `${path} lacks on the page:`,
    expected.filter((it) => !found.includes(it)),
  );
  return Number.NaN;
}

const megabytes = gzipSync(readFileSync(PAGE)).length / 1e6;
report("size, gzipped", `${megabytes.toFixed(2)} MB`, "at most 2 MB", megabytes <= 2);

const runs = [];
while (runs.length < RUNS) runs.push(await timeOnce());
// Other work on the machine only ever adds time.
const least = (index) => Math.min(...runs.map((run) => run[index]));
const [ready, search, native] = [0, 1, 2].map(least);
report("ready", `${ready.toFixed(2)} s`, "at most 1 s", ready <= 1);
const ratio = `${search.toFixed(2)} s, ${(search / native).toFixed(1)} times the command's ${native.toFixed(2)} s`;
report(SEARCH, ratio, "at most 3 times", search <= 3 * native);

const paths = ["tests/claims/", "docs/examples/"].flatMap((folder) =>
  readdirSync(new URL(folder, ROOT)).map((name) => folder + name),
);
let claims = 0;
await visit(async (visitor) => {
  for (const path of paths) claims += await agreement(visitor, path);
});
const agreed = claims > 0 ? `${claims} claims in ${paths.length} files` : "some differ";
report("verdicts", agreed, "as in the command", claims > 0);
