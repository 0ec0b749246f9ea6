// Builds target/page/index.html: one file, with the calculator inside as WebAssembly.
//
//   node src/page/build.mjs [--check]
//
// With --check, as in CI, clippy reads the module as it compiles, and it is barely optimised.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants as zlib } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
// The stack holds the deepest nesting that the language allows.
const FLAGS = ["-Ctarget-feature=+simd128", `-Clink-arg=-zstack-size=${16 << 20}`];

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "..", "..");
const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

/** @type {(advice: string) => never} */
function fail(advice) {
  console.error(`The page cannot be built: ${advice}`);
  process.exit(1);
}

/** @returns {Buffer} */
function compileModule() {
  const options = { cwd: root, encoding: /** @type {const} */ ("utf8") };
  const library = spawnSync("rustc", ["--print=target-libdir", `--target=${TARGET}`], options);
  if (library.error) fail("install Rust, from https://rustup.rs");
  if (!existsSync(library.stdout.trim())) {
    fail(`install Rust's library for WebAssembly, with \`rustup target add ${TARGET}\``);
  }
  const folder = join(root, "target", "wasm");
  const command = `rustc --locked --package=ordinal-chomp-page --crate-type=cdylib --target=${TARGET}`;
  const profile = check ? ["--", "-Copt-level=1", "--deny=warnings"] : ["--profile=page"];
  const built = spawnSync("cargo", [...command.split(" "), "--target-dir", folder, ...profile], {
    cwd: root,
    stdio: "inherit",
    env: {
      ...process.env,
      CARGO_ENCODED_RUSTFLAGS: FLAGS.join("\x1f"),
      ...(check && { RUSTC_WORKSPACE_WRAPPER: "clippy-driver" }),
    },
  });
  if (built.status !== 0) fail("cargo failed");
  return readFileSync(join(folder, TARGET, check ? "debug" : "page", "ordinal_chomp_page.wasm"));
}

const DECODER = join(here, "node_modules", "brotli-dec-wasm", "pkg", "brotli_dec_wasm_bg.wasm");

async function loadBundler() {
  if (!existsSync(DECODER)) {
    const command = "npm ci --omit=dev --ignore-scripts --no-audit --no-fund";
    const installed = spawnSync(command, { cwd: here, stdio: "inherit", shell: true });
    if (installed.status !== 0) fail("install npm, which comes with Node.js");
  }
  return import("esbuild");
}

const { buildSync } = await loadBundler();

/** @type {(name: string, constants?: Record<string, unknown>) => string} */
function bundle(name, constants = {}) {
  const define = Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(here, "web", name)],
    define: Object.fromEntries(define),
    target: ["chrome120", "firefox121", "safari16.5"],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".svg": "dataurl" },
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(content: string | Buffer) => string} */
const hash = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

const module = compileModule();
const examples = join(root, "docs", "examples");
const script = bundle("main.ts", {
  // The decoder reads this only if it is not handed its code.
  "import.meta.url": "",
  WORKER: bundle("worker.ts"),
  BUILD: hash(module),
  EXAMPLES: readdirSync(examples)
    .filter((name) => name.endsWith(".chomp"))
    .map((name) => ({ name, text: readFileSync(join(examples, name), "utf8") })),
});
const style = bundle("style/page.css");
// The browser itself sees to it that the page loads nothing, and runs no script but this one.
const policy = [
  "default-src 'none'",
  `script-src '${hash(script)}' 'wasm-unsafe-eval'`,
  `style-src '${hash(style)}'`,
  "worker-src blob:",
  "connect-src blob: data:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const packed = brotliCompressSync(module, {
  params: { [zlib.BROTLI_PARAM_QUALITY]: check ? 2 : 11, [zlib.BROTLI_PARAM_LGWIN]: 24 },
});
/** @type {(id: string, bytes: Buffer) => string} */
const embed = (id, bytes) =>
  `<script id="${id}" type="text/plain">${bytes.toString("base64")}</script>`;

/** @type {(name: string) => string} */
const markup = (name) => readFileSync(join(here, "web", `${name}.html`), "utf8");
/** @type {Record<string, string>} */
const parts = {
  play: markup("play"),
  cell: markup("cell"),
  head: `<meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style}</style>`,
  code: `${embed("module", packed)}${embed("decoder", readFileSync(DECODER))}<script>${script}</script>`,
};
const page = markup("index").replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? "");
const folder = join(root, "target", "page");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "index.html"), page);
console.log(`Built ${join(folder, "index.html")}`);
