import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const FULL_PERCENT = 100;
const SMALLEST_PERCENT = 60;
const STEP_PERCENT = 4;

/** A TV can't be scrolled. All on it is sized in rem, so the root size gives way until the longest names fit. */
export function useFitToScreen(board: RefObject<HTMLElement>) {
  useLayoutEffect(() => {
    const [box, { style }] = [board.current, document.documentElement];
    if (!box) return;
    let [percent, frame] = [FULL_PERCENT, 0];
    const resize = (step: number) => {
      percent += step;
      style.setProperty("--fit", String(percent / FULL_PERCENT));
    };
    // A phone that stands upright can be scrolled, and its text is small enough already.
    const fits = () => innerHeight > innerWidth || box.offsetHeight <= innerHeight;
    const fit = () => {
      while (percent < FULL_PERCENT && fits()) resize(STEP_PERCENT);
      while (percent > SMALLEST_PERCENT && !fits()) resize(-STEP_PERCENT);
    };
    const words = new MutationObserver(fit);
    words.observe(box, { subtree: true, childList: true, characterData: true });
    // For a picture, a style sheet or a window. An observer may not resize what it observes until the next frame.
    const size = new ResizeObserver(() => (frame = requestAnimationFrame(fit)));
    size.observe(box);
    return () => {
      words.disconnect();
      size.disconnect();
      cancelAnimationFrame(frame);
      style.removeProperty("--fit");
    };
  }, []);
}
