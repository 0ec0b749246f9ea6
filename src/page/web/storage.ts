// The pieces of work in the browser's storage. Each has a key of its own, and so have its answers.

import { parseWork, Unreadable, type Work } from "./session.ts";

/** It differs from build to build. */
declare const BUILD: string;

const WORK = "ordinal-chomp.work.";
const ANSWERS = "ordinal-chomp.answers.";

/** What cannot be read is left as it is, for the visitor to download. */
export type Stored = { id: string; text: string } & (
  | { work: Work; damage?: undefined }
  | { work?: undefined; damage: string }
);

/** A browser may deny storage altogether. It then holds nothing, and the first write says why. */
export function area(name: "localStorage" | "sessionStorage"): Partial<Record<string, string>> {
  try {
    return window[name] ?? {};
  } catch {
    return {};
  }
}

const keys = (prefix: string) =>
  Object.keys(area("localStorage")).filter((key) => key.startsWith(prefix));

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function parse(id: string, text: string): Stored {
  try {
    return { id, text, work: parseWork(text) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { id, text, damage: error.message };
  }
}

export function read(id: string): Stored | undefined {
  const text = area("localStorage")[WORK + id];
  return text === undefined ? undefined : parse(id, text);
}

/** The last edited comes first. */
export function readAll(): Stored[] {
  const all = keys(WORK).flatMap((key) => read(key.slice(WORK.length)) ?? []);
  return all.sort((a, b) => (b.work?.edited ?? 0) - (a.work?.edited ?? 0));
}

/** Answers can be worked out again, so they make room. It throws the browser's refusal. */
function put(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    for (const spare of keys(ANSWERS)) localStorage.removeItem(spare);
    localStorage.setItem(key, text);
  }
}

export function write(id: string, work: Work | string): void {
  put(WORK + id, typeof work === "string" ? work : JSON.stringify(work));
}

export function remove(id: string): void {
  removeAnswers(id);
  localStorage.removeItem(WORK + id);
}

/** Another build may answer otherwise, or know more of what an answer rests on. */
export function readAnswers(id: string): unknown[] {
  try {
    const { build, answers } = JSON.parse(area("localStorage")[ANSWERS + id] ?? "");
    return build === BUILD ? answers : [];
  } catch {
    return [];
  }
}

export function writeAnswers(id: string, answers: unknown[]): void {
  if (answers.length > 0) put(ANSWERS + id, JSON.stringify({ build: BUILD, answers }));
}

export function removeAnswers(id: string): void {
  localStorage.removeItem(ANSWERS + id);
}
