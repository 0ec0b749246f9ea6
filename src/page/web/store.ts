// The piece of work that this tab has open, which is saved as it changes.
//
// The tab's history says which that is. A piece belongs to the first tab that has it open. Any other
// makes a copy at its first edit, and so does a tab that came from a link.

import { notify, toast } from "./dom.ts";
import { fromFragment } from "./link.ts";
import { migrate } from "./migration.ts";
import { emptyWork, Unreadable, type Work } from "./session.ts";
import * as storage from "./storage.ts";
import { contentOf, isBlank, NO_CONTENT, titleOf } from "./work.ts";

export const ADDRESS = location.href.replace(/#.*/, "");

/** Milliseconds by which saving lags, so that typing does not wait for it. */
const DELAY = 300;

function copyName(title: string): string {
  const taken = new Set(storage.readAll().map(({ work }) => work?.name));
  const stem = title.replace(/ \(copy( \d+)?\)$/, "");
  let name = `${stem} (copy)`;
  for (let number = 2; taken.has(name); number++) name = `${stem} (copy ${number})`;
  return name;
}

export function explainRefusal(error: unknown): string {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "the browser's storage is full. Delete something for good under My work"
    : "the browser lets this page store nothing. Allow it to keep data for this site";
}

export class Store {
  readonly session: Work;
  /** What the first inputs came to. */
  answers: unknown[];
  /** It is called whenever the work has been stored. */
  onSave = () => {};
  /** Null for a link that has not been edited. */
  #id: string | null;
  /** The id that the tab's history has. */
  #remembered: string | null;
  /** The content as it was last read or stored. */
  #content: string;
  #isOwner = false;
  #giveUp = () => {};
  #hasEdited = false;
  #areAnswersStored = true;
  #timer: number | undefined;
  /** The notices of what could not be stored. */
  #unsaved: HTMLElement | undefined;
  #noRoom: HTMLElement | undefined;

  private constructor(id: string | null, work: Work) {
    this.session = work;
    this.answers = id === null ? [] : storage.readAnswers(id).slice(0, work.inputs.length);
    this.#id = this.#remembered = id;
    this.#content = contentOf(work);
    if (id !== null) {
      history.replaceState({ work: id }, "");
      this.#own(id);
    }
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("pagehide", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.#unsaved) event.preventDefault();
    });
  }

  /** The link in the address, or else the work that the tab had, or else the last that was edited. */
  static async open(): Promise<Store> {
    const migrated = migrate();
    if (location.hash.length > 1) {
      try {
        return new Store(null, await fromFragment(location.hash));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        notify(`This link cannot be opened: ${error.message}. Your own work is shown instead.`);
      }
    }
    const latest = () =>
      storage.readAll().find(({ work }) => work && !work.isDeleted && !isBlank(work))?.id;
    const id: string = history.state?.work ?? migrated ?? latest() ?? storage.newId();
    const { work, damage } = storage.read(id) ?? {};
    if (work) return new Store(id, work);
    if (damage) notify(`Your work cannot be opened: ${damage}. My work has it as a download.`);
    // Each new piece takes the place of those that nothing came of.
    for (const old of storage.readAll()) if (old.work && isBlank(old.work)) storage.remove(old.id);
    return new Store(damage ? storage.newId() : id, emptyWork());
  }

  get id(): string | null {
    return this.#id;
  }

  /** Opens another piece in this tab. */
  leaveFor(id: string): void {
    this.flush();
    history.pushState({ work: id }, "", ADDRESS);
    location.reload();
  }

  /** Notes that the session has changed. The first edit settles where it goes, so that cannot wait. */
  save(): void {
    if (this.#hasEdited) this.#flushSoon();
    else this.flush();
  }

  saveAnswers(): void {
    this.#areAnswersStored = false;
    this.#flushSoon();
  }

  #flushSoon(): void {
    this.#timer ??= window.setTimeout(() => this.flush(), DELAY);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const content = contentOf(this.session);
    const isEdited = content !== this.#content;
    const id = this.#place(isEdited);
    if (id === null) return;
    this.#hasEdited ||= isEdited;
    this.session.isDeleted &&= !isEdited;
    const edited = isEdited ? Date.now() : this.session.edited;
    try {
      // No answer may outlive its input.
      if (!this.#areAnswersStored) storage.removeAnswers(id);
      storage.write(id, { ...this.session, edited });
    } catch (error) {
      if (isEdited) this.#warn(explainRefusal(error));
      return;
    }
    [this.#content, this.session.edited] = [content, edited];
    this.#unsaved?.remove();
    this.#unsaved = undefined;
    if (this.#remembered === null) toast("This is now saved under My work.");
    if (this.#remembered !== id) history.replaceState({ work: id }, "", ADDRESS);
    this.#remembered = id;
    this.#storeAnswers(id);
    this.onSave();
  }

  /** Where to write without spoiling what another tab has, or null if there is no need to. */
  #place(isEdited: boolean): string | null {
    if (this.#id === null) return isEdited ? this.#moveOn() : null;
    const stored = storage.read(this.#id);
    // It is new, or was deleted for good.
    if (!stored) return isEdited || this.#content === NO_CONTENT ? this.#id : null;
    const { work } = stored;
    if (work?.edited === this.session.edited) {
      this.session.name = work.name;
      this.session.isDeleted = work.isDeleted;
      if (this.#isOwner) return this.#id;
    }
    if (!isEdited && !this.#hasEdited) return null;
    const title = titleOf(work ?? this.session);
    this.session.name = copyName(title);
    notify(`Another tab has “${title}”, so this one now works on “${this.session.name}”.`);
    return this.#moveOn();
  }

  #moveOn(): string {
    this.#id = storage.newId();
    this.#own(this.#id);
    [this.#isOwner, this.#areAnswersStored, this.session.isDeleted] = [true, false, false];
    // Nothing of it is in its new place yet.
    this.#content = "";
    return this.#id;
  }

  /** Waits for the other tabs to close. Over plain HTTP there are no locks, and the times must do. */
  #own(id: string): void {
    this.#giveUp();
    const released = new Promise<void>((resolve) => {
      this.#giveUp = resolve;
    });
    const take = () => {
      this.#isOwner = true;
      return released;
    };
    if (navigator.locks) navigator.locks.request(`ordinal-chomp.${id}`, take).catch(take);
    else take();
  }

  #storeAnswers(id: string): void {
    if (this.#areAnswersStored) return;
    this.#areAnswersStored = true;
    try {
      storage.writeAnswers(id, this.answers);
    } catch {
      this.#noRoom ??= notify(
        "Your work is saved, but the browser has no room for its answers. A reload will work them out again.",
      );
    }
  }

  #warn(cause: string): void {
    this.#unsaved ??= notify(`Your changes are not saved, since ${cause}, or download them.`);
  }
}
