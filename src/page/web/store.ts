// Keeping a session across a reload.
//
// Each tab keeps its own copy, so two tabs lose nothing to each other. The visitor's own session is
// also kept for later visits, and that of a link never is.

import { button, download, notify } from "./dom.ts";
import { fromFragment } from "./link.ts";
import { emptySession, parseSession, type Session, Unreadable } from "./session.ts";

/** It differs from build to build. */
declare const BUILD: string;

const OWN = "ordinal-chomp.session";
/** Milliseconds by which saving lags, so that typing does not wait for it. */
const DELAY = 300;

type Area = "sessionStorage" | "localStorage";

/** A browser may deny storage altogether, which the first attempt to save reports. */
function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, text: string): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export class Store {
  readonly session: Session;
  readonly isLink: boolean;
  /** Answers that took long, by the number of their input. Only the build that gave them shows them. */
  answers: Record<number, unknown>;
  readonly #key: string;
  #timer: number | undefined;
  #hasWarned = false;

  private constructor(key: string, session: Session, stored = "{}") {
    const { cache } = JSON.parse(stored);
    this.session = session;
    this.isLink = key !== OWN;
    this.answers = cache?.build === BUILD ? { ...cache.answers } : {};
    this.#key = key;
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());
  }

  /** The session of the link in the address, if that has a sound one, and otherwise the visitor's. */
  static async open(): Promise<Store> {
    if (location.hash.length > 1) {
      try {
        const key = `ordinal-chomp.link${location.hash}`;
        return Store.#stored(key, ["sessionStorage"], await fromFragment(location.hash));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        notify(`This link cannot be opened: ${error.message}. Your own session is shown instead.`);
      }
    }
    return Store.#stored(OWN, ["sessionStorage", "localStorage"], emptySession());
  }

  static #stored(key: string, areas: Area[], otherwise: Session): Store {
    const stored = areas.map((area) => read(area, key)).find((text) => text !== null);
    try {
      if (stored !== undefined) return new Store(key, parseSession(stored), stored);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const text = stored ?? "";
      write("localStorage", "ordinal-chomp.unreadable", text);
      notify(
        `Your stored session cannot be opened: ${error.message}. A new one has begun.`,
        button("Download the old one", () => download("session.json", text)),
      );
    }
    return new Store(key, otherwise);
  }

  /** Notes that the session has changed. */
  save(): void {
    this.#timer ??= window.setTimeout(() => this.#flush(), DELAY);
  }

  #flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const cache = { build: BUILD, answers: this.answers };
    const keep = (area: Area) =>
      write(area, this.#key, JSON.stringify({ ...this.session, cache })) ||
      write(area, this.#key, JSON.stringify(this.session));
    const areKept = [keep("sessionStorage"), this.isLink || keep("localStorage")];
    if (areKept.includes(false) && !this.#hasWarned) {
      this.#hasWarned = true;
      notify("The browser will not store this session, so download what you want to keep.");
    }
  }
}
