/**
 * A control must not change its meaning under a finger. So every control rests for a moment after a tap and while a
 * command is on its way, and any that has just appeared, moved or been reworded rests by itself: longest where the
 * finger last was. Those marked `data-repeat` (digits, steppers, switches) always mean the same, and start no pause.
 */
const SETTLE_MS = 300;
const UNDER_FINGER_MS = 750;
/** How long a finger is taken to hover where it tapped. */
const HOVER_MS = 2500;
/** A change this soon after a digit or a keystroke is its echo, which the player expects. */
const ECHO_MS = 120;
const ARRIVAL_MS = 1000;
const NUDGE_PX = 20;
const CONTROLS = "button:not([data-repeat]), a[href]";

const holds = { page: 0, all: 0 };
const seen = new WeakMap<Element, { words: string; top: number; left: number; scrolls: number }>();
const resting = new WeakMap<Element, number>();
let finger = { x: 0, y: 0, at: -Infinity };
let typedAt = -Infinity;
let scrolls = 0;
let firstDrawnAt: number | undefined;

/** Where the last tap was. */
export const lastTap = () => finger;

function hold(reach: keyof typeof holds): () => void {
  const mark = (step: number) => {
    holds[reach] += step;
    document.documentElement.toggleAttribute(`data-hold-${reach}`, holds[reach] > 0);
  };
  mark(1);
  return () => mark(-1);
}

function isUnderFinger(control: Element): boolean {
  if (performance.now() - finger.at > HOVER_MS) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const within = (at: number, from: number, to: number) => at > from - NUDGE_PX && at < to + NUDGE_PX;
  return within(finger.x, left, right) && within(finger.y, top, bottom);
}

function rest(control: Element) {
  clearTimeout(resting.get(control));
  control.setAttribute("data-resting", "");
  const wake = () => control.removeAttribute("data-resting");
  resting.set(control, window.setTimeout(wake, isUnderFinger(control) ? UNDER_FINGER_MS : SETTLE_MS));
}

/** `page` leaves an open sheet alone: another phone's move must not cost a digit that is being typed. */
export function settle(reach: keyof typeof holds) {
  setTimeout(hold(reach), SETTLE_MS);
  // "End turn" reads the same for the next player, and is another button all the same.
  if (reach === "page")
    [...document.querySelectorAll(".page button:not([data-repeat])")].filter(isUnderFinger).map(rest);
}

export const settling = () => holds.all > 0;

export function whileBusy<T>(work: Promise<T>): Promise<T> {
  return work.finally(hold("all"));
}

/** By the layout alone, so that an animation isn't taken for a move. */
function placeOf(control: HTMLElement) {
  const place = { top: 0, left: 0 };
  for (let box: HTMLElement | null = control; box; box = box.offsetParent as HTMLElement | null) {
    place.top += box.offsetTop;
    place.left += box.offsetLeft;
  }
  return place;
}

function restChangedControls() {
  const echo = performance.now() - typedAt < ECHO_MS;
  const changed = [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => {
    const was = seen.get(control);
    const now = { words: `${control.getAttribute("aria-label")} ${control.textContent}`, scrolls, ...placeOf(control) };
    seen.set(control, now);
    if (!was) return true;
    const moved = was.scrolls === scrolls && Math.hypot(now.top - was.top, now.left - was.left) > NUDGE_PX;
    return moved || now.words !== was.words;
  });
  // No finger is on its way to a page that has only just been drawn.
  firstDrawnAt ??= changed.length ? performance.now() : undefined;
  if (finger.at < 0 && performance.now() - (firstDrawnAt ?? 0) < ARRIVAL_MS) return;
  for (const control of changed) if (!echo || isUnderFinger(control)) rest(control);
}

export function guardTaps() {
  const guard = (event: MouseEvent) => {
    const button = (event.target as Element).closest("button, a");
    // A keyboard's click has no count, and follows the focus rather than a place on the screen.
    if (!button || event.detail === 0) return;
    finger = { x: event.clientX, y: event.clientY, at: performance.now() };
    if (button.hasAttribute("data-repeat")) typedAt = finger.at;
    else settle("all");
  };
  addEventListener("click", guard, true);
  for (const typing of ["keydown", "input"]) addEventListener(typing, () => (typedAt = performance.now()), true);
  // The dock's place in the page changes as the page scrolls under it.
  for (const shift of ["scroll", "resize"]) addEventListener(shift, () => scrolls++, true);
  new MutationObserver(restChangedControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label"],
  });
}
