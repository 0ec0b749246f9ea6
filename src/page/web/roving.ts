// A group of buttons that Tab passes in one step, and among which the arrow keys move.

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(of: Element): [number, number] {
  const { x, y, width, height } = of.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The button that is nearest to a point. With a direction, only those that way count. */
function nearest(
  group: HTMLElement,
  [x, y]: [number, number],
  [right, down] = [0, 0],
): HTMLElement | undefined {
  let best: { distance: number; button?: HTMLElement } = { distance: Number.POSITIVE_INFINITY };
  for (const button of group.querySelectorAll("button")) {
    const [ownX, ownY] = centre(button);
    const [dx, dy] = [ownX - x, ownY - y];
    const aside = Math.abs(dx * down) + Math.abs(dy * right);
    const distance = Math.hypot(dx, dy) + 100 * aside;
    const isAhead = (right === 0 && down === 0) || dx * right + dy * down > 1;
    if (isAhead && distance < best.distance) best = { distance, button };
  }
  return best.button;
}

/** Makes one button the group's stop for Tab, by default the first. */
export function setStop(
  group: HTMLElement,
  stop: Element | null = group.querySelector("button"),
): void {
  for (const button of group.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
}

export function rove(group: HTMLElement): void {
  setStop(group);
  group.addEventListener("focusin", ({ target }) => setStop(group, target as Element));
  group.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    nearest(group, centre(event.target as Element), step)?.focus();
  });
}

/** Changes the buttons of a group, and keeps the focus at about the same place in it. */
export function refill(group: HTMLElement, change: () => void): void {
  const focused = document.activeElement;
  const place = focused && group.contains(focused) ? centre(focused) : undefined;
  change();
  setStop(group);
  if (place) nearest(group, place)?.focus({ preventScroll: true });
}
