// Generated from ../protocol.rs by its test. Do not edit.

export type ModuleRequest = { "kind": "reset", isLink: boolean, } | { "kind": "run", text: string, file?: string, files: { [key in string]: string }, most?: number, } | { "kind": "loads", text: string, files: { [key in string]: string }, } | { "kind": "complete", text: string, } | { "kind": "decode", bytes: Array<number>, } | { "kind": "play", game: GameRecord, line?: string, } | { "kind": "choose", game: GameRecord, cell: string, ranges: Array<[string, string, string]>, };

export type ModuleEvent = { "kind": "progress" } & Progress | { "kind": "card" } & Card | { "kind": "tally", text: string, } | { "kind": "completions", typed: string, candidates: Array<[string, string]>, } | { "kind": "text", text: string, } | { "kind": "loads", names: Array<string>, } | { "kind": "game" } & GameView | { "kind": "refusal", html: string, } | { "kind": "warning", text: string, } | { "kind": "fault", cause: string, };

export type Progress = { unit: string, done: number, total: number | null, };

export type Verdict = "proved" | "refuted" | "undecided" | "error";

export type Card = { file: string | null, line: number, 
/**
 * The start of the statement.
 */
source: string, 
/**
 * The lines with which a script does the same, and goes on after it.
 */
script: string, 
/**
 * Whether the text that was typed does so too.
 */
isVerbatim: boolean, html: string, verdict: Verdict | null, isAsExpected: boolean, 
/**
 * Whether it may have changed a name, a lemma or a setting.
 */
binds: boolean, bindsAns: boolean, isStopped: boolean, latex: string | null, downloads: Array<Download>, 
/**
 * A game that is left for the visitor to play.
 */
game: GameRecord | null, };

export type Download = { label: string, name: string, text: string, };

export type GameRecord = { position: string, players: [string, string] | null, calculatorOpens: boolean, moves: Array<string>, };

export type GameView = { board: string, status: string, rules: string, said: string, history: string, game: GameRecord, isOver: boolean, 
/**
 * A legal move, as it would be typed.
 */
sample: string | null, 
/**
 * The statement that draws the game.
 */
replay: string, };
