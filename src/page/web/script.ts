// The view in which scripts are written, opened and checked.

import { BusyLine } from "./busy.ts";
import { Ration, showCard } from "./cards.ts";
import { button, download, element, failure, onSubmit, part, typeset } from "./dom.ts";
import { Editor, tone } from "./editor.ts";
import type { Engine } from "./engine.ts";
import { byName } from "./files.ts";
import type { Card, GameRecord } from "./protocol.ts";
import type { ScriptFile } from "./session.ts";
import type { Store } from "./store.ts";

/** The scripts of docs/examples, which the build puts here. */
declare const EXAMPLES: ScriptFile[];

const FIRST: ScriptFile = {
  name: "claims.chomp",
  text: `# Each claim is proved, refuted, or left undecided with the reason.
claim "addition does not commute": 1 + ω ≠ ω + 1
claim "two rows": forall β ≥ 1: winner(2×β) = second iff β = ω
refute "three rows are like two": winner(3×ω) = second
`,
};
const LARGEST_FILE = 4 << 20;

export class ScriptView {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #play: (game: GameRecord) => void;
  readonly #editor = new Editor();
  readonly #chooser = part<HTMLSelectElement>("#file");
  readonly #count = part("#count");
  readonly #results = part("#results");
  /** It counts the changes of the text, since a verdict holds only for the text that it was given. */
  #edition = 0;
  #isOpen = false;

  constructor(store: Store, engine: Engine, play: (game: GameRecord) => void) {
    this.#store = store;
    this.#engine = engine;
    this.#play = play;
    this.#busy = new BusyLine(part("#script .busy"), engine);
    const { field } = this.#editor;
    const picker = part<HTMLInputElement>("#picker");
    onSubmit(part("#editing"), () => this.#check());
    field.addEventListener("input", () => {
      this.#file().text = field.value;
      this.#changed();
    });
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void this.#check();
    });
    this.#chooser.addEventListener("change", () => this.#edit(this.#chooser.value));
    part("#open-file").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      picker.ariaBusy = "true";
      await this.#read([...(picker.files ?? [])]);
      picker.ariaBusy = "false";
      picker.value = "";
    });
    part("#save-file").addEventListener("click", () => download(this.#file().name, field.value));
    part("#close-file").addEventListener("click", () => this.#close());
    part("#worked").append(
      ...EXAMPLES.map((example) => button(example.name, () => this.#show(example), "example")),
    );
  }

  /** Shows the stored script, with its verdicts if it had them. */
  open(): void {
    if (this.#isOpen) return;
    this.#isOpen = true;
    const { isChecked } = this.#store.session;
    this.#edit(this.#file().name);
    if (isChecked) void this.#check();
  }

  #file(): ScriptFile {
    const { files, editing } = this.#store.session;
    if (files.length === 0) files.push({ ...FIRST });
    return files.find(({ name }) => name === editing) ?? (files[0] as ScriptFile);
  }

  #edit(name: string): void {
    const { session } = this.#store;
    session.editing = name;
    this.#chooser.replaceChildren(...session.files.map(({ name }) => new Option(name, name)));
    this.#chooser.value = name;
    this.#editor.field.value = this.#file().text;
    this.#editor.field.scrollTo(0, 0);
    this.#changed();
  }

  #changed(): void {
    this.#edition++;
    this.#engine.stop();
    this.#editor.reset();
    this.#count.replaceChildren();
    this.#results.replaceChildren();
    this.#results.ariaBusy = "false";
    this.#store.session.isChecked = false;
    this.#store.save();
  }

  /** A copy that the visitor has changed is not replaced. */
  #show(example: ScriptFile): void {
    const { files } = this.#store.session;
    if (!files.some(({ name }) => name === example.name)) files.push({ ...example });
    this.#edit(example.name);
    void this.#check();
  }

  #close(): void {
    const [file, { session }] = [this.#file(), this.#store];
    const isOwn = ![FIRST, ...EXAMPLES].some(({ text }) => text === file.text);
    if (isOwn && !confirm(`Close ${file.name}? The page will not keep it.`)) return;
    session.files = session.files.filter((other) => other !== file);
    this.#edit(this.#file().name);
  }

  async #read(chosen: File[]): Promise<void> {
    const { session } = this.#store;
    const refusals: HTMLElement[] = [];
    let shown: string | undefined;
    this.#engine.stop();
    for (const file of chosen) {
      const { name } = file;
      const why = element("div", "");
      try {
        if (file.size > LARGEST_FILE) throw new Error("the page takes files of up to 4 MiB");
        const bytes = Array.from(new Uint8Array(await file.arrayBuffer()));
        const lost = await this.#engine.ask({ kind: "decode", bytes }, (event) => {
          if (event.kind === "refusal") typeset(why, event.html);
          if (event.kind !== "text") return;
          const differs = session.files.some((it) => it.name === name && it.text !== event.text);
          if (differs && !confirm(`Another ${name} is open, with other text. Replace it?`)) return;
          const others = session.files.filter((other) => other.name !== name);
          session.files = [...others, { name, text: event.text }];
          shown ??= name;
        });
        if (lost) throw new Error(lost);
      } catch (error) {
        why.append(failure(String(error)));
      }
      if (why.hasChildNodes()) refusals.push(element("p", "", `${name} cannot be read.`), why);
    }
    if (shown !== undefined) this.#edit(shown);
    this.#count.replaceChildren(...refusals);
  }

  async #check(): Promise<void> {
    this.#changed();
    const [edition, { name, text }] = [this.#edition, this.#file()];
    const [expected, unexpected] = [new Ration(), new Ration()];
    let [errors, tally, isStopped] = [0, "", false];
    this.#results.ariaBusy = "true";
    const files = byName(this.#store.session.files);
    const checked = this.#busy.ask(
      "Checking",
      { kind: "run", text, file: name, files },
      (event) => {
        if (event.kind === "tally") tally = event.text;
        if (event.kind !== "card" || edition !== this.#edition) return;
        if (event.file === name) this.#editor.mark(event);
        if (event.verdict === "error") errors++;
        isStopped = event.isStopped;
        if ((event.isAsExpected ? expected : unexpected).admits(event)) this.#list(event);
      },
    );
    // As in the command, each script starts with no names.
    this.#engine.forget();
    const lost = await checked;
    if (edition !== this.#edition) return;

    const isWhole = !lost && !isStopped;
    const lines = [
      lost && failure(lost),
      !isWhole && failure("The check did not reach the end, so later claims are unchecked."),
      !lost && element("p", "tally", tally.trimEnd() || "There are no claims."),
      errors > 0 && failure(`Statements with an error: ${errors}.`),
      expected.refused + unexpected.refused > 0 &&
        element("p", "aside", "Only the first answers are listed. The margin has every verdict."),
    ];
    this.#count.replaceChildren(...lines.filter((line) => line instanceof Element));
    this.#results.ariaBusy = "false";
    this.#store.session.isChecked = isWhole;
    this.#store.save();
  }

  #list(card: Card): void {
    if (!card.html) return;
    const place =
      card.file === this.#file().name
        ? button(`line ${card.line}`, () => this.#editor.select(card.line), "quiet")
        : element("span", "aside", `${card.file}, line ${card.line}`);
    const source = element("p", "source", place, " ", element("code", "", card.source));
    const entry = element("article", "entry", source, showCard(card, this.#play));
    if (card.verdict) entry.dataset.tone = tone(card);
    this.#results.append(entry);
  }
}
