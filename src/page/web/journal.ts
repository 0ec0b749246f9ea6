// Running inputs, and keeping what they came to, so that a new worker gets their names without their work.

import type { BusyLine } from "./busy.ts";
import { Ration } from "./cards.ts";
import type { Engine } from "./engine.ts";
import { byName, loadedBy } from "./files.ts";
import type { Card, ModuleEvent, Step } from "./protocol.ts";
import type { Input } from "./session.ts";
import type { Store } from "./store.ts";

/** Characters of one input's cards that are stored. The browser grants about five million in all. */
const LARGEST = 500_000;

/** What a statement did to the names. */
export interface Effect {
  step: Step;
  bindsAns: boolean;
}

/** A card, with how many effects its input had had by then. */
export type PlacedCard = Card & { effectsBefore: number };

/** What an input came to. It is stored, and comes back without its methods. */
export class Outcome {
  /** The first few, their size, and the number of the others. */
  cards: PlacedCard[] = [];
  size = 0;
  unseen = 0;
  /** How many statements ran to their end, and a script of those that were typed. */
  count = 0;
  script = "";
  isVerbatim = true;
  /** What they did to the names, and the step for the statement that is running or was stopped. */
  effects: Effect[] = [];
  unfinished: Step | null = null;
  /** The path by which each of its files was loaded. */
  paths: [string, string][] = [];
  /** Whether it has not reached its end, and why its worker was lost if it was. */
  isCutShort = true;
  failure: string | null = null;

  toJSON(): object {
    return { ...this, cards: this.size > LARGEST ? [] : this.cards };
  }
}

export class Journal {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #busy: BusyLine;
  /** The engine's generation that has the names of all outcomes. */
  #generation: number | undefined;

  constructor(store: Store, engine: Engine, busy: BusyLine) {
    this.#store = store;
    this.#engine = engine;
    this.#busy = busy;
  }

  /** Those of the first inputs. */
  get outcomes(): Outcome[] {
    return this.#store.answers as Outcome[];
  }

  clear(): void {
    this.#engine.stop();
    this.#engine.forget();
    this.#store.session.inputs = [];
    this.#store.answers = [];
    this.#store.saveAnswers();
    this.#store.save();
  }

  /** Gives the worker the names, if it lacks them. False if that was stopped, which spoils nothing. */
  async restore(): Promise<boolean> {
    const { generation } = this.#engine;
    const steps = generation === this.#generation ? [] : stepsOf(effectsOf(this.outcomes));
    let isRestored = steps.length === 0;
    if (!isRestored) {
      await this.#busy.ask("Restoring names", { kind: "restore", steps }, ({ kind }) => {
        isRestored ||= kind === "restored";
      });
    }
    if (isRestored) this.#generation = generation;
    else this.#engine.forget();
    return isRestored;
  }

  /** Those that give a calculator the names that a card of this outcome had. */
  stepsBefore(outcome: Outcome, { effectsBefore }: PlacedCard): Step[] {
    const index = this.outcomes.indexOf(outcome);
    const earlier = effectsOf(index < 0 ? this.outcomes : this.outcomes.slice(0, index));
    return stepsOf([...earlier, ...outcome.effects.slice(0, effectsBefore)]);
  }

  /** Runs the next input. A new one is stored as it goes, and an old one is never changed. */
  async answer(
    input: Input,
    isNew: boolean,
    show: (card: PlacedCard, outcome: Outcome) => void,
  ): Promise<Outcome> {
    const [outcome, ration, { outcomes }] = [new Outcome(), new Ration(), this];
    if (isNew) {
      // It counts as stopped until it ends, since the tab may close.
      input.completed = 0;
      this.#store.save();
      const files = await loadedBy(input.text, this.#store.session.files, this.#engine);
      if (files.length > 0) input.files = files;
    }
    // The inputs may have been cleared meanwhile.
    if (outcomes !== this.outcomes) return outcome;
    const [{ text }, files] = [input, byName(input.files)];
    const [paths, most] = [this.#paths(files), isNew ? undefined : input.completed];
    if (isNew) outcomes.push(outcome);
    let step: Step | null = null;
    const hear = (event: ModuleEvent) => {
      if (event.kind === "loaded") outcome.paths.push([event.name, event.path]);
      if (event.kind === "begun") outcome.unfinished = event.step;
      if (event.kind === "ended") step = event.step;
      if (event.kind === "card") {
        if (ration.admits(event)) {
          const card = { ...event, effectsBefore: outcome.effects.length };
          outcome.cards.push(card);
          outcome.size += JSON.stringify(event).length;
          show(card, outcome);
        }
        if (!event.isStopped) count(outcome, event, step);
        step = null;
      }
      if (!isNew) return;
      input.completed = outcome.count;
      this.#store.saveAnswers();
    };
    const request = { kind: "run", text, files, paths, most } as const;
    outcome.failure = await this.#busy.ask("Working", request, hear);
    outcome.unseen = ration.refused;
    outcome.isCutShort = outcome.unfinished !== null || outcome.failure !== null;
    if (!isNew) outcomes.push(outcome);
    else if (!outcome.isCutShort) input.completed = undefined;
    this.#store.saveAnswers();
    return outcome;
  }

  /** The paths by which earlier inputs have loaded these very files. */
  #paths(files: Record<string, string>): Record<string, string> {
    const paths = this.outcomes.flatMap(({ paths }, index) => {
      const then = byName(this.#store.session.inputs[index]?.files);
      return paths.filter(([name]) => then[name] === files[name]);
    });
    return Object.fromEntries(paths);
  }
}

function effectsOf(outcomes: Outcome[]): Effect[] {
  return outcomes.flatMap(({ effects, unfinished }) =>
    unfinished ? [...effects, { step: unfinished, bindsAns: false }] : effects,
  );
}

/** An `ans` is left out if no later step may read it before the next. */
export function stepsOf(effects: Effect[]): Step[] {
  const steps: Step[] = [];
  let isAnsRead = true;
  for (const { step, bindsAns } of effects.toReversed()) {
    if (bindsAns && !isAnsRead) continue;
    isAnsRead = (isAnsRead && !bindsAns) || /ans/i.test(JSON.stringify(step));
    steps.push(step);
  }
  return steps.reverse();
}

/** Adds a statement that has run to its end. */
function count(outcome: Outcome, card: Card, step: Step | null): void {
  outcome.count++;
  outcome.unfinished = null;
  if (step) outcome.effects.push({ step, bindsAns: card.bindsAns });
  if (card.file !== null) return;
  outcome.script += card.script;
  outcome.isVerbatim &&= card.isVerbatim;
}
