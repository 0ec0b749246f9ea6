// The scripts that the page comes with.

import type { ScriptFile } from "./session.ts";

/** The scripts of docs/examples, which the build puts here. */
declare const EXAMPLES: ScriptFile[];

export const WORKED = EXAMPLES;

/** What the editor shows when no file is open. */
export const FIRST: ScriptFile = {
  name: "claims.chomp",
  text: `# Each claim is proved, refuted, or left undecided with the reason.
claim "addition does not commute": 1 + ω ≠ ω + 1
claim "two rows": forall β ≥ 1: winner(2×β) = second iff β = ω
refute "three rows are like two": winner(3×ω) = second
`,
};

/** Whether the visitor has brought or changed it. */
export function isOwn(file: ScriptFile): boolean {
  return ![FIRST, ...WORKED].some(({ name, text }) => name === file.name && text === file.text);
}
