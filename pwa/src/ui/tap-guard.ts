/**
 * A button must not change its meaning under a finger. So for a moment after a tap, while a command is on its way,
 * and just after the table moves on, buttons take no taps. Those marked `data-repeat` (digits, steppers, switches)
 * always mean the same, and start no pause.
 */
const SETTLE_MS = 300;

const holds = { page: 0, all: 0 };

function hold(reach: keyof typeof holds): () => void {
  const mark = (step: number) => {
    holds[reach] += step;
    document.documentElement.toggleAttribute(`data-hold-${reach}`, holds[reach] > 0);
  };
  mark(1);
  return () => mark(-1);
}

/** `page` leaves an open sheet alone: another phone's move must not cost a digit that is being typed. */
export function settle(reach: keyof typeof holds) {
  setTimeout(hold(reach), SETTLE_MS);
}

export const settling = () => holds.all > 0;

export function whileBusy<T>(work: Promise<T>): Promise<T> {
  return work.finally(hold("all"));
}

export function guardTaps() {
  const guard = (event: MouseEvent) => {
    const button = (event.target as Element).closest("button, a");
    // A keyboard's click has no count, and follows the focus rather than a place on the screen.
    if (button && event.detail > 0 && !button.hasAttribute("data-repeat")) settle("all");
  };
  addEventListener("click", guard, true);
}
