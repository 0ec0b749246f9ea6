// Running inputs in order, and bringing back the names of a calculator that was lost.

import type { BusyLine } from "./busy.ts";
import { Ration } from "./cards.ts";
import type { Engine } from "./engine.ts";
import { byName, loadedBy } from "./files.ts";
import type { Card } from "./protocol.ts";
import type { Input } from "./session.ts";
import type { Store } from "./store.ts";

/** What an input came to. */
export class Outcome {
  /** The first few, and the number of the others. */
  cards: Card[] = [];
  unseen = 0;
  /** How many statements ran to their end, and a script of those that were typed. */
  count = 0;
  script = "";
  isVerbatim = true;
  binds = false;
  bindsAns = false;
  /** Whether it was stopped or its worker was lost, and if so why. */
  isCutShort = false;
  failure: string | null = null;
}

/** An input that takes more milliseconds is not run again after a reload just to be shown. */
const SLOW = 500;

const NO_NAMES =
  "The earlier names were not restored, so this did not run. The next statement tries again, and Clear drops them.";

/** A loaded file may use `ans` too. */
const usesAns = ({ text }: Input) => /\b(ans|load)\b/i.test(text);

export class Journal {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  readonly #kept: Store["answers"];
  readonly outcomes: Outcome[] = [];
  /** How many inputs the worker knows the names of, and whether its `ans` is out of date. */
  #known = 0;
  #lacksAns = false;
  /** The engine's count of losses at which that held, or null if the names are in disorder. */
  #losses: number | null;

  constructor(store: Store, engine: Engine, busy: BusyLine) {
    this.#store = store;
    this.#engine = engine;
    this.#busy = busy;
    this.#kept = store.answers;
    this.#losses = engine.losses;
  }

  /** Answers the next input. A new one counts as stopped until it ends, since the tab may close. */
  async answer(input: Input, isNew: boolean, show: (card: Card) => void): Promise<Outcome> {
    const index = this.outcomes.length;
    const kept = this.#kept[index] as Outcome | undefined;
    if (Array.isArray(kept?.cards)) {
      kept.cards.forEach(show);
      this.outcomes.push(kept);
      return kept;
    }
    if (isNew) {
      const files = await loadedBy(input.text, this.#store.session.files, this.#engine);
      if (files.length > 0) input.files = files;
    }
    const most = isNew ? undefined : input.completed;
    const hasNames = await this.#catchUp(usesAns(input));
    const started = performance.now();
    const outcome = hasNames
      ? await this.#run("Working", input, most, show, (count) => {
          if (isNew) input.completed = count;
          this.#store.save();
        })
      : { ...new Outcome(), isCutShort: true, failure: NO_NAMES };
    input.completed = outcome.isCutShort ? outcome.count : most;
    // The statement that was stopped unsets its name.
    outcome.binds ||= input.completed !== undefined;
    this.outcomes.push(outcome);
    this.#known = index + 1;
    if (input.completed !== undefined || performance.now() - started > SLOW) {
      this.#kept[index] = outcome;
    }
    this.#store.save();
    return outcome;
  }

  /** Runs again, unseen, the inputs whose names the worker lacks. False if one did not finish. */
  async #catchUp(wantsAns: boolean): Promise<boolean> {
    const inputs = this.#store.session.inputs.slice(0, this.outcomes.length);
    const isStale = this.#lacksAns && (wantsAns || inputs.slice(this.#known).some(usesAns));
    if (isStale || this.#losses !== this.#engine.losses) {
      this.#engine.forget();
      [this.#known, this.#lacksAns, this.#losses] = [0, false, this.#engine.losses];
    }
    const needed = new Set<Input>();
    let isAnsWanted = wantsAns;
    for (let index = inputs.length - 1; index >= this.#known; index--) {
      const input = inputs[index] as Input;
      const { binds, bindsAns } = this.outcomes[index] as Outcome;
      if (binds || (bindsAns && isAnsWanted)) needed.add(input);
      isAnsWanted = (isAnsWanted && !bindsAns) || (needed.has(input) && usesAns(input));
    }
    for (const input of inputs.slice(this.#known)) {
      if (!needed.has(input)) this.#lacksAns ||= (this.outcomes[this.#known] as Outcome).bindsAns;
      else if ((await this.#run("Restoring names", input, input.completed)).isCutShort) {
        this.#losses = null;
        return false;
      }
      this.#known++;
    }
    return true;
  }

  async #run(
    activity: string,
    { text, files }: Input,
    most: number | undefined,
    show?: (card: Card) => void,
    onCount?: (count: number) => void,
  ): Promise<Outcome> {
    const [outcome, ration] = [new Outcome(), new Ration()];
    outcome.failure = await this.#busy.ask(
      activity,
      { kind: "run", text, files: byName(files), most },
      (event) => {
        if (event.kind !== "card") return;
        if (ration.admits(event)) {
          outcome.cards.push(event);
          show?.(event);
        }
        outcome.isCutShort = event.isStopped;
        if (event.isStopped) return;
        if (event.file === null) {
          outcome.script += event.script;
          outcome.isVerbatim &&= event.isVerbatim;
        }
        outcome.binds ||= event.binds;
        outcome.bindsAns ||= event.bindsAns;
        outcome.count++;
        onCount?.(outcome.count);
      },
    );
    outcome.unseen = ration.refused;
    outcome.isCutShort ||= outcome.failure !== null;
    this.#lacksAns &&= !outcome.bindsAns;
    return outcome;
  }
}
