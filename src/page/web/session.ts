// What a link or the browser's storage holds. docs/page.md gives the format, which is a promise.

import type { GameRecord } from "./protocol.ts";

export const VERSION = 1;
export const VIEWS = ["calculator", "play", "script"] as const;
export type View = (typeof VIEWS)[number];
const ENCODINGS = ["utf-8", "utf-16le", "utf-16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface Input {
  text: string;
  /** How many of its statements ran, if it was stopped before its end. */
  completed?: number;
  /** The files that it loaded, as they were then. */
  files?: ScriptFile[];
}

export interface ScriptFile {
  name: string;
  /** With the line ends that it came with. */
  text: string;
  /** The encoding whose mark the file began with. Without one it is in UTF-8. */
  byteOrderMark?: Encoding;
}

export interface Session {
  version: typeof VERSION;
  view: View;
  inputs: Input[];
  draft: string;
  game: GameRecord | null;
  /** Games that others have replaced before their end, the latest first. */
  earlierGames: GameRecord[];
  files: ScriptFile[];
  /** The name of the file in the editor, and whether its verdicts were in view. */
  editing: string | null;
  isChecked: boolean;
}

/** A session as the browser keeps it. */
export interface Work extends Session {
  name: string | null;
  /** When its content last changed, as `Date.now()`. Sessions of the first release do not say. */
  edited: number | null;
  isFromLink: boolean;
  isDeleted: boolean;
}

/** Its message is a clause that says what is wrong. */
export class Unreadable extends Error {}

type Check<T> = (value: unknown, place: string) => T;

function wrong(place: string, expected: string): never {
  throw new Unreadable(`it is damaged, since ${place} is not ${expected}`);
}

const text: Check<string> = (it, place) => (typeof it === "string" ? it : wrong(place, "text"));
const truth: Check<boolean> = (it, place) =>
  typeof it === "boolean" ? it : wrong(place, "true or false");
const count: Check<number> = (it, place) =>
  typeof it === "number" && it === it >>> 0 ? it : wrong(place, "a count");
const time: Check<number> = (it, place) => (typeof it === "number" ? it : wrong(place, "a time"));

function oneOf<T>(choices: readonly T[], expected: string): Check<T> {
  return (it, place) => choices.find((own) => own === it) ?? wrong(place, expected);
}

function list<T>(check: Check<T>): Check<T[]> {
  return (it, place) =>
    Array.isArray(it) ? it.map((item, i) => check(item, `${place}[${i}]`)) : wrong(place, "a list");
}

/** Reads the fields of an object. One that has a default may be missing or null. */
function fields(it: unknown, place: string) {
  if (typeof it !== "object" || it === null) return wrong(place, "an object");
  return <T, D = never>(name: string, check: Check<T>, ...otherwise: D[]): T | D => {
    const value: unknown = Reflect.get(it, name);
    const isAbsent = (value ?? null) === null && otherwise.length > 0;
    return isAbsent ? (otherwise[0] as D) : check(value, `${place}.${name}`);
  };
}

const file: Check<ScriptFile> = (it, place) => {
  const field = fields(it, place);
  return {
    name: field("name", text),
    text: field("text", text),
    byteOrderMark: field("byteOrderMark", oneOf(ENCODINGS, "an encoding"), undefined),
  };
};

const input: Check<Input> = (it, place) => {
  const field = fields(it, place);
  return {
    text: field("text", text),
    completed: field("completed", count, undefined),
    files: field("files", list(file), undefined),
  };
};

const players: Check<[string, string]> = (it, place) => {
  const names = list(text)(it, place);
  return names.length === 2 ? (names as [string, string]) : wrong(place, "two names");
};

const game: Check<GameRecord> = (it, place) => {
  const field = fields(it, place);
  return {
    position: field("position", text),
    players: field("players", players, null),
    calculatorOpens: field("calculatorOpens", truth, false),
    moves: field("moves", list(text), []),
  };
};

function fieldsOf(json: string) {
  try {
    return fields(JSON.parse(json), "session");
  } catch (error) {
    throw error instanceof SyntaxError
      ? new Unreadable("it is damaged, since it is not JSON")
      : error;
  }
}

export function parseWork(json: string): Work {
  const field = fieldsOf(json);
  return {
    ...session(field),
    name: field("name", text, null),
    edited: field("edited", time, null),
    isFromLink: field("isFromLink", truth, false),
    isDeleted: field("isDeleted", truth, false),
  };
}

/** A link has no say in the fields that only stored work has. */
export function parseLink(json: string): Work {
  return { ...emptyWork(), ...session(fieldsOf(json)), isFromLink: true };
}

function session(field: ReturnType<typeof fields>): Session {
  checkVersion(field("version", count));
  return {
    version: VERSION,
    view: field("view", oneOf(VIEWS, "a view"), "calculator" as const),
    inputs: field("inputs", list(input), []),
    draft: field("draft", text, ""),
    game: field("game", game, null),
    earlierGames: field("earlierGames", list(game), []),
    files: field("files", list(file), []),
    editing: field("editing", text, null),
    isChecked: field("isChecked", truth, false),
  };
}

export function checkVersion(version: number): void {
  if (version !== VERSION) {
    throw new Unreadable(`it has version ${version}, and this page reads only version ${VERSION}`);
  }
}

export function emptyWork(): Work {
  return parseWork(JSON.stringify({ version: VERSION }));
}
