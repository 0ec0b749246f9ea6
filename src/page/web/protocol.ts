// Generated from ../protocol.rs by its test. Do not edit.

export type ModuleRequest = { "kind": "reset", isLink: boolean, } | { "kind": "run", text: string, files: { [key in string]: string }, paths: { [key in string]: string }, most?: number, } | { "kind": "check", name: string, files: { [key in string]: string }, } | { "kind": "restore", steps: Array<Step>, } | { "kind": "loads", text: string, files: { [key in string]: string }, } | { "kind": "complete", before: string, after: string, } | { "kind": "explain", statement: string, } | { "kind": "play", game: GameRecord, line?: string, } | { "kind": "choose", game: GameRecord, cell: string, ranges: Array<[string, string, string]>, };

export type ModuleEvent = { "kind": "progress" } & Progress | { "kind": "begun", step: Step, } | { "kind": "ended", step: Step | null, } | { "kind": "card" } & Card | { "kind": "loaded", name: string, path: string, } | { "kind": "restored" } | { "kind": "tally", text: string, isWhole: boolean, } | { "kind": "completions", typed: string, rest: string, candidates: Array<[string, string]>, } | { "kind": "explanation", html: string, } | { "kind": "loads", names: Array<string>, } | { "kind": "game" } & GameView | { "kind": "refusal", html: string, } | { "kind": "warning", text: string, } | { "kind": "fault", cause: string, };

export type Progress = { unit: string, done: number, total: number | null, };

export type Step = { "memo": string } | { "game": string };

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
binds: boolean, bindsAns: boolean, isStopped: boolean, explanation: string | null, latex: string | null, downloads: Array<Download>, 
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
