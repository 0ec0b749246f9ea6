// The dialog that lists the saved work, by name and time.
//
// Delete only moves a piece to a second list. From there it is restored, or deleted for good.

import { button, download, element, part } from "./dom.ts";
import { askName } from "./naming.ts";
import type { Work } from "./session.ts";
import * as storage from "./storage.ts";
import { explainRefusal, type Store } from "./store.ts";
import { isBlank, partsOf, titleOf } from "./work.ts";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class WorkList {
  readonly #dialog = part<HTMLDialogElement>("#works");
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    part("#show-works").addEventListener("click", () => {
      this.#fill();
      this.#dialog.showModal();
    });
    part("#new-work").addEventListener("click", () => store.leaveFor(storage.newId()));
    store.onSave = () => this.#showTitle();
    this.#showTitle();
  }

  #showTitle(): void {
    const { session } = this.#store;
    const title = isBlank(session) ? "" : titleOf(session);
    part("#work-title").textContent = title;
    document.title = title ? `${title} – Ordinal Chomp` : "Ordinal Chomp";
  }

  #fill(): void {
    // This also takes up a new name, and tries again once there is room.
    this.#store.flush();
    const isListed = ({ id, work }: storage.Stored) =>
      id === this.#store.id || !work || !isBlank(work);
    const all = storage.readAll().filter(isListed);
    const rows = (isDeleted: boolean) =>
      all.filter(({ work }) => !!work?.isDeleted === isDeleted).map((it) => this.#row(it));
    const deleted = rows(true);
    part("#saved-works").replaceChildren(...rows(false));
    part("#deleted-works").replaceChildren(...deleted);
    part("#deleted summary").textContent = `Deleted (${deleted.length})`;
    part("#deleted").hidden = deleted.length === 0;
    this.#showTitle();
    if (this.#dialog.open) part("[autofocus]", this.#dialog).focus({ preventScroll: true });
  }

  #row({ id, text, work, damage }: storage.Stored): HTMLElement {
    const title = work ? titleOf(work) : "Work that cannot be opened";
    const action = (label: string, act: () => void) => {
      const made = button(label, act, "quiet");
      made.ariaLabel = `${label}: ${title}`;
      // The rows move up, so the second click of two would meet another piece.
      made.addEventListener("click", (it) => it.detail > 1 && it.stopImmediatePropagation(), true);
      return made;
    };
    const destroy = action("Delete for good", () => this.#destroy(id, title));
    const row = (heading: HTMLElement, facts: string, ...actions: HTMLElement[]) =>
      element("li", "", heading, element("p", "aside", facts), element("p", "tools", ...actions));
    const label = element("strong", "", title);
    if (!work) {
      const save = action("Download", () => download("session.json", text));
      return row(label, `${damage.replace(/^it/, "It")}.`, save, destroy);
    }
    const isOpen = id === this.#store.id;
    const time = work.edited === null ? !isBlank(work) && "Undated" : TIME.format(work.edited);
    const facts = [isOpen && "Open here", time, ...partsOf(work)].filter(Boolean).join(" · ");
    if (work.isDeleted) {
      const restore = action("Restore", () => this.#change(id, { isDeleted: false }));
      return row(label, facts, restore, destroy);
    }
    const open = () => (isOpen ? this.#dialog.close() : this.#store.leaveFor(id));
    const rename = action("Rename", () => this.#rename(id, title));
    const made = row(
      button(title, open),
      facts,
      rename,
      action("Delete", () => this.#delete(id)),
    );
    made.ariaCurrent = isOpen ? "true" : null;
    return made;
  }

  async #rename(id: string, title: string): Promise<void> {
    const name = await askName("Rename this work", title);
    if (name !== null) this.#change(id, { name });
  }

  #delete(id: string): void {
    const isDeleted = this.#change(id, { isDeleted: true });
    if (isDeleted && id === this.#store.id) this.#store.leaveFor(storage.newId());
  }

  #destroy(id: string, title: string): void {
    if (confirm(`Delete “${title}” for good? This cannot be undone.`)) storage.remove(id);
    this.#fill();
  }

  /** The piece is read again, since another tab may have edited it while the list was in view. */
  #change(id: string, change: Partial<Work>): boolean {
    const work = storage.read(id)?.work;
    try {
      if (work) storage.write(id, { ...work, ...change });
      return true;
    } catch (error) {
      alert(`That cannot be done, since ${explainRefusal(error)}.`);
      return false;
    } finally {
      this.#fill();
    }
  }
}
