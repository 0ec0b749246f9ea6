// Running inputs in order, and bringing back the names of a calculator that was lost.

import type { BusyLine } from "./busy.ts";
import type { Engine } from "./engine.ts";
import type { Card } from "./protocol.ts";
import { filesFor, type Input } from "./session.ts";
import type { Store } from "./store.ts";

/** What an input came to. */
export interface Outcome {
  /** The first few. */
  cards: Card[];
  count: number;
  binds: boolean;
  bindsAns: boolean;
  /** Why the worker was lost. */
  failure: string | null;
}

const MOST_CARDS = 300;
/** An input that takes more milliseconds is not run again after a reload just to be shown. */
const SLOW = 500;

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
  #losses: number;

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
    await this.#catchUp(usesAns(input));
    const started = performance.now();
    const outcome = await this.#run("Working", input, isNew, show);
    this.outcomes.push(outcome);
    this.#known = index + 1;
    if (input.completed !== undefined || performance.now() - started > SLOW) {
      this.#kept[index] = outcome;
    }
    this.#store.save();
    return outcome;
  }

  /** Runs again, unseen, the inputs whose names the worker lacks. */
  async #catchUp(wantsAns: boolean): Promise<void> {
    const inputs = this.#store.session.inputs.slice(0, this.outcomes.length);
    const isStale = this.#lacksAns && (wantsAns || inputs.slice(this.#known).some(usesAns));
    if (isStale || this.#losses !== this.#engine.losses) {
      this.#engine.forget();
      [this.#known, this.#lacksAns, this.#losses] = [0, false, this.#engine.losses];
    }
    const needed = new Set<Input>();
    let isAnsWanted = wantsAns;
    for (let index = inputs.length - 1; index >= this.#known; index--) {
      const [input, { binds, bindsAns }] = [
        inputs[index] as Input,
        this.outcomes[index] as Outcome,
      ];
      if (binds || (bindsAns && isAnsWanted)) needed.add(input);
      isAnsWanted = (isAnsWanted && !bindsAns) || (needed.has(input) && usesAns(input));
    }
    for (const input of inputs.slice(this.#known)) {
      if (needed.has(input)) {
        const { failure, binds, bindsAns } = await this.#run(
          "Restoring names",
          input,
          false,
          () => {},
        );
        if (failure) {
          // That input now ends before the statement that failed, so the next attempt gets further.
          this.outcomes[this.#known] = {
            ...(this.outcomes[this.#known] as Outcome),
            binds,
            bindsAns,
          };
          return this.#catchUp(wantsAns);
        }
      } else this.#lacksAns ||= (this.outcomes[this.#known] as Outcome).bindsAns;
      this.#known++;
    }
  }

  async #run(activity: string, input: Input, isNew: boolean, show: (card: Card) => void) {
    const outcome: Outcome = { cards: [], count: 0, binds: false, bindsAns: false, failure: null };
    const { text } = input;
    const most = isNew ? undefined : input.completed;
    const files = filesFor(text, this.#store.session);
    let isStopped = false;
    outcome.failure = await this.#busy.ask(
      activity,
      { kind: "run", text, files, most },
      (event) => {
        if (event.kind !== "card") return;
        if (outcome.cards.length < MOST_CARDS) {
          outcome.cards.push(event);
          show(event);
        }
        isStopped = event.isStopped;
        if (isStopped) return;
        outcome.count++;
        outcome.binds ||= event.binds;
        outcome.bindsAns ||= event.bindsAns;
        if (isNew) input.completed = outcome.count;
        this.#store.save();
      },
    );
    input.completed = isStopped || outcome.failure ? outcome.count : most;
    this.#lacksAns &&= !outcome.bindsAns;
    return outcome;
  }
}
