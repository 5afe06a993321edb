import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * A sheet stands on the bottom of the screen, so a new line would push all its controls up. From the first tap it
 * keeps its height instead, and scrolls so that the tapped control stays put. Once that control is gone, the sheet
 * has moved on to another step, and fits itself to that.
 */
export function useSteady(sheet: RefObject<HTMLElement>) {
  useLayoutEffect(() => {
    const box = sheet.current;
    if (!box) return;
    let anchor: { control: Element; depth: number } | undefined;
    const depthOf = (control: Element) => {
      // By its middle, which stays put while a pressed button shrinks.
      const { top, bottom } = control.getBoundingClientRect();
      return (top + bottom) / 2 - box.getBoundingClientRect().top + box.scrollTop;
    };
    const pin = ({ target }: Event) => {
      const control = (target as Element).closest("button");
      if (!control) return;
      box.style.height = `${box.getBoundingClientRect().height}px`;
      anchor = { control, depth: depthOf(control) };
    };
    const watcher = new MutationObserver(() => {
      if (anchor?.control.isConnected) {
        const depth = depthOf(anchor.control);
        box.scrollTop += depth - anchor.depth;
        anchor.depth = depth;
      } else release();
    });
    const release = () => {
      anchor = undefined;
      box.style.height = "";
    };
    // A phone's address bar and keyboard change only the height.
    let width = innerWidth;
    const turn = () => {
      if (width !== innerWidth) release();
      width = innerWidth;
    };
    box.addEventListener("click", pin, true);
    addEventListener("resize", turn);
    watcher.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      watcher.disconnect();
      removeEventListener("resize", turn);
    };
  }, []);
}
