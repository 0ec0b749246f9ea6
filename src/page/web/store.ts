// Keeping a session across a reload.
//
// Each tab keeps its own copy. The visitor's own session is also kept for later visits, and that of a
// link never is. A tab that would replace another's there puts that aside, for the next visit to offer.

import { button, download, notify } from "./dom.ts";
import { fromFragment } from "./link.ts";
import { emptySession, parseSession, type Session, Unreadable } from "./session.ts";

/** It differs from build to build. */
declare const BUILD: string;

const OWN = "ordinal-chomp.session";
const ASIDE = "ordinal-chomp.aside.";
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

/** The mark of the tab that stored a text. It comes first, so that nothing need be parsed. */
const tabOf = (text: string) => /^\{"tab":"(\w+)"/.exec(text)?.[1];

function offerThoseAside(): void {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(ASIDE))) {
    const discard = button("Discard it", () => {
      localStorage.removeItem(key);
      discard.parentElement?.remove();
    });
    const open = button("Open it", () => {
      // This comes after the present session has been saved.
      addEventListener("pagehide", () => write("sessionStorage", OWN, localStorage[key]));
      location.reload();
    });
    notify("Another tab had a different session, which has been kept.", open, discard);
  }
}

export class Store {
  readonly session: Session;
  readonly isLink: boolean;
  /** Answers that took long, by the number of their input. Only the build that gave them shows them. */
  answers: Record<number, unknown>;
  readonly #key: string;
  readonly #tab: string;
  /** The stored text from which this session goes on, and which it therefore may replace. */
  readonly #origin: string;
  #timer: number | undefined;
  #hasWarned = false;

  private constructor(key: string, session: Session, stored = "{}") {
    const { cache } = JSON.parse(stored);
    this.session = session;
    this.isLink = key !== OWN;
    this.answers = cache?.build === BUILD ? { ...cache.answers } : {};
    this.#key = key;
    this.#tab = tabOf(read("sessionStorage", key) ?? "") ?? Math.random().toString(36).slice(2);
    this.#origin = stored;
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
    if (read("sessionStorage", OWN) === null && read("localStorage", OWN) !== null) {
      offerThoseAside();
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
    const session = { tab: this.#tab, ...this.session };
    const keep = (area: Area) =>
      write(area, this.#key, JSON.stringify({ ...session, cache })) ||
      write(area, this.#key, JSON.stringify(session));
    const areKept = [
      keep("sessionStorage"),
      this.isLink || (this.#makeWay() && keep("localStorage")),
    ];
    if (areKept.includes(false) && !this.#hasWarned) {
      this.#hasWarned = true;
      notify("The browser will not store this session, so download what you want to keep.");
    }
  }

  /** Puts aside what another tab has stored for later visits. False if that fails. */
  #makeWay(): boolean {
    const stored = read("localStorage", OWN) ?? "";
    const tab = tabOf(stored) ?? this.#tab;
    const isForeign = tab !== this.#tab && stored !== this.#origin;
    if (isForeign && !write("localStorage", ASIDE + tab, stored)) return false;
    if (read("localStorage", ASIDE + this.#tab)) localStorage.removeItem(ASIDE + this.#tab);
    return true;
  }
}
