// Selecting and copying answers. A browser would put each token on a line, and lose the exponents.

const UNCOPIED = ".tools, form, svg, [hidden], details:not([open]) > :not(summary)";
const BLOCKS = "h1, h2, h3, p, pre, summary, li, dd, caption, tr, br";
/** What stands beside its neighbour on the page, with no space between them in the markup. */
const COLUMNS = "th, td, dt, .working > li > span";

function typedSign(sign: string): string {
  if (/[=≠<>≤≥∪∩∈∧∨⇒⇔]/.test(sign)) return ` ${sign} `;
  return { ",": ", ", ":": ": ", "⋅": "·", "−": "-" }[sign] ?? sign;
}

/** An exponent or an index on the line. One that is selected without its base stands alone. */
function typedScript(whole: Element, [base = "", script = ""]: string[]): string {
  if (!base || !script) return base + script;
  const isOneToken = whole.lastElementChild?.childElementCount === 1;
  if (whole.localName === "msup") return isOneToken ? `${base}^${script}` : `${base}^(${script})`;
  return /^(\d+|ω)$/.test(script) ? `${base}_${script}` : `${base}_{${script}}`;
}

/** As much of a node as lies in the range, as it would be typed. */
function typed(node: Node, range: Range): string {
  if (!range.intersectsNode(node)) return "";
  if (node instanceof Text) {
    const start = node === range.startContainer ? range.startOffset : 0;
    return node.data.slice(start, node === range.endContainer ? range.endOffset : undefined);
  }
  if (!(node instanceof Element) || node.matches(UNCOPIED)) return "";
  const parts = [...node.childNodes].map((child) => typed(child, range));
  if (node.matches("msup, msub")) return typedScript(node, parts);
  const text = parts.join("");
  if (node.matches("mo")) return typedSign(text);
  if (node.matches(BLOCKS)) return `${text}\n`;
  return node.matches(COLUMNS) && node.nextSibling ? `${text}\t` : text;
}

/** Two or three clicks would select one token of a formula, which may read as another ordinal. */
export function selectWhole({ detail, target }: MouseEvent): void {
  if (!(target instanceof Element) || detail < (target.closest("math") ? 2 : 3)) return;
  const line = target.closest(`${BLOCKS}, ${COLUMNS}`);
  if (line?.querySelector("math")) getSelection()?.selectAllChildren(line);
}

export function copyAsTyped(event: ClipboardEvent): void {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || document.activeElement?.matches("input, textarea"))
    return;
  // Firefox has a range for each selected cell of a table.
  const ranges = Array.from({ length: selection.rangeCount }, (_, at) => selection.getRangeAt(at));
  const answers = [...document.querySelectorAll(".answer, math")];
  if (!ranges.some((range) => answers.some((it) => range.intersectsNode(it)))) return;
  const text = ranges.map((range) => typed(document.body, range)).join("");
  const tidy = text.replaceAll("\u00A0", " ").replace(/\s*\n/g, "\n").trim();
  event.clipboardData?.setData("text/plain", tidy);
  event.preventDefault();
}
