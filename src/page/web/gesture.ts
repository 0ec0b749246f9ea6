// One gesture does one thing.

/**
 * Ignores the rest of the double-click or the held key that is under way. It would land on whatever
 * its first part has put under the pointer or in focus, and make a move that nobody chose.
 */
export function ignoreRepeats(): void {
  const ended = new AbortController();
  const options = { capture: true, signal: ended.signal };
  const ignore = (event: Event, isRepeat: boolean) => {
    if (!isRepeat) return ended.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => ignore(event, event.detail > 1), options);
  addEventListener("keydown", (event) => ignore(event, event.repeat), options);
}
