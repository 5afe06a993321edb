import { useLayoutEffect, useRef } from "preact/hooks";

interface Spot {
  x: number;
  y: number;
  place?: string | undefined;
}

/** By offsets, which a slide that is still under way doesn't disturb. */
function spotOf(piece: HTMLElement, board: HTMLElement): Spot {
  const spot = { x: piece.offsetWidth / 2, y: piece.offsetHeight / 2, place: piece.dataset.place };
  for (let at: Element | null = piece; at instanceof HTMLElement && at !== board; at = at.offsetParent) {
    spot.x += at.offsetLeft;
    spot.y += at.offsetTop;
  }
  return spot;
}

/** Slides each `data-piece` whose `data-place` has changed from where it lay, and a new one from its pile. */
export function useSlides(delayMs: number) {
  const ref = useRef<HTMLDivElement>(null);
  const before = useRef<Map<string | undefined, Spot>>();
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board) return;
    const last = matchMedia("(prefers-reduced-motion: reduce)").matches ? undefined : before.current;
    before.current = new Map();
    for (const piece of board.querySelectorAll<HTMLElement>("[data-piece]")) {
      const to = spotOf(piece, board);
      before.current.set(piece.dataset.piece, to);
      const pile = board.querySelector<HTMLElement>(`.ja-piles .ja-${piece.dataset.from}`);
      const lay = last?.get(piece.dataset.piece);
      const from = lay ?? (pile && spotOf(pile, board));
      if (!last || !from || from.place === to.place) continue;
      piece.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], opacity: [lay ? 1 : 0, 1, 1, 1] },
        { duration: 650, delay: delayMs + (lay ? 0 : 450), easing: "ease-in-out", fill: "backwards" },
      );
    }
  });
  return ref;
}
