// The open files, and the buttons that make, open, rename, download and close one.

import { download, failure, part } from "./dom.ts";
import { decode, encode } from "./encoding.ts";
import { FIRST, isOwn } from "./examples.ts";
import { askName } from "./naming.ts";
import type { ScriptFile, Session } from "./session.ts";

export class FileChooser {
  readonly #session: Session;
  readonly #menu = part<HTMLSelectElement>("#file");
  readonly #onChoice: (file: ScriptFile) => void;

  constructor(session: Session, onChoice: (file: ScriptFile) => void) {
    this.#session = session;
    this.#onChoice = onChoice;
    const picker = part<HTMLInputElement>("#picker");
    const actions = {
      new: () => this.#create(),
      open: () => picker.click(),
      rename: () => this.#rename(),
      save: () => download(this.file.name, encode(this.file)),
      close: () => this.#close(),
    };
    for (const [verb, act] of Object.entries(actions)) {
      part(`#${verb}-file`).addEventListener("click", act);
    }
    this.#menu.addEventListener("change", () => this.choose(this.#menu.value));
    picker.addEventListener("change", async () => {
      picker.ariaBusy = "true";
      await this.#read([...(picker.files ?? [])]);
      picker.ariaBusy = "false";
      picker.value = "";
    });
  }

  get file(): ScriptFile {
    const { files, editing } = this.#session;
    if (files.length === 0) files.push({ ...FIRST });
    return this.#named(editing) ?? (files[0] as ScriptFile);
  }

  choose(name: string): void {
    this.#session.editing = name;
    this.#menu.replaceChildren(...this.#session.files.map(({ name }) => new Option(name, name)));
    this.#menu.value = name;
    part("#refusals").replaceChildren();
    this.#onChoice(this.file);
  }

  /** A copy that the visitor has changed is not replaced. */
  chooseExample(example: ScriptFile): void {
    if (!this.#named(example.name)) this.#session.files.push({ ...example });
    this.choose(example.name);
  }

  #named(name: string | null): ScriptFile | undefined {
    return this.#session.files.find((file) => file.name === name);
  }

  #objection(name: string, own?: ScriptFile): string {
    if (/[/\\]/.test(name)) return "The page has no folders, so a name has no / or \\.";
    return this.#named(name) && name !== own?.name ? "An open file has that name." : "";
  }

  async #create(): Promise<void> {
    let number = 1;
    while (this.#named(`script-${number}.chomp`)) number++;
    const name = await askName("New script", `script-${number}.chomp`, (it) => this.#objection(it));
    if (name === null) return;
    this.#session.files.push({ name, text: "" });
    this.choose(name);
    part("#source").focus();
  }

  async #rename(): Promise<void> {
    const { file } = this;
    const name = await askName("Rename this script", file.name, (it) => this.#objection(it, file));
    if (name === null) return;
    file.name = name;
    this.choose(name);
  }

  #close(): void {
    const { file } = this;
    const isLoss = isOwn(file) && file.text !== "";
    if (isLoss && !confirm(`Close ${file.name}? The page will not keep it.`)) return;
    this.#session.files = this.#session.files.filter((other) => other !== file);
    this.choose(this.file.name);
  }

  async #read(chosen: File[]): Promise<void> {
    const refusals: HTMLElement[] = [];
    let shown: string | undefined;
    for (const each of chosen) {
      const { name } = each;
      try {
        const [file, old] = [await decode(each), this.#named(name)];
        const differs = old && old.text !== file.text;
        if (differs && !confirm(`Another ${name} is open, with other text. Replace it?`)) continue;
        this.#session.files = [...this.#session.files.filter((other) => other !== old), file];
        shown ??= name;
      } catch (error) {
        refusals.push(failure(`${name} cannot be opened: ${(error as Error).message}.`));
      }
    }
    if (shown !== undefined) this.choose(shown);
    part("#refusals").replaceChildren(...refusals);
  }
}
