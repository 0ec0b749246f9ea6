// What the module is asked and what it tells. `../protocol.rs` has the same types, with their meaning.

export type PageOrder =
  | { kind: "reset"; isLink: boolean }
  | { kind: "run"; text: string; file?: string; files: Record<string, string>; most?: number }
  | { kind: "loads"; text: string; files: Record<string, string> }
  | { kind: "complete"; text: string }
  | { kind: "decode"; bytes: number[] }
  | { kind: "play"; game: GameRecord; line?: string };

export type ModuleEvent =
  | ({ kind: "progress" } & Progress)
  | ({ kind: "card" } & Card)
  | { kind: "tally"; text: string }
  | { kind: "completions"; typed: string; candidates: [string, string][] }
  | { kind: "text"; text: string }
  | { kind: "loads"; names: string[] }
  | ({ kind: "game" } & GameView)
  | { kind: "refusal"; html: string }
  | { kind: "fault"; cause: string };

export interface Progress {
  unit: string;
  done: number;
  total: number | null;
}

export interface Card {
  file: string | null;
  line: number;
  source: string;
  script: string;
  isVerbatim: boolean;
  html: string;
  verdict: "proved" | "refuted" | "undecided" | "error" | null;
  isAsExpected: boolean;
  binds: boolean;
  bindsAns: boolean;
  isStopped: boolean;
  latex: string | null;
  downloads: Download[];
  game: GameRecord | null;
}

export interface Download {
  label: string;
  name: string;
  text: string;
}

export interface GameRecord {
  position: string;
  players: [string, string] | null;
  calculatorOpens: boolean;
  moves: string[];
}

export interface GameView {
  board: string;
  status: string;
  said: string;
  history: string;
  game: GameRecord;
  isOver: boolean;
  replay: string;
}

/** An order for a worker. It is to stop once the blob at `permit` is gone and that at `control` is not. */
export interface Errand {
  module: WebAssembly.Module;
  order: PageOrder;
  permit: string;
  control: string;
}

/** What a worker posts: an event as JSON, or the end of an errand. */
export type Dispatch = string | { failure: string | null };
