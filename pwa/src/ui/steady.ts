import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * A sheet stands on the bottom of the screen, so a new line would push all its controls up. From the first tap it
 * holds the tapped control where it is, and what doesn't fit scrolls. Once that control is gone, the sheet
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
    // What comes or goes above the control moves the sheet's top edge, as far as that can go.
    const absorb = (growth: number) => {
      const { height } = box.getBoundingClientRect();
      const scrolled = box.scrollTop;
      if (!box.matches(".tall, .cover"))
        box.style.height = `${height + (growth > 0 ? growth : Math.min(0, growth + scrolled))}px`;
      box.scrollTop = scrolled + growth - (box.getBoundingClientRect().height - height);
    };
    const watcher = new MutationObserver(() => {
      if (anchor?.control.isConnected) {
        const depth = depthOf(anchor.control);
        absorb(depth - anchor.depth);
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
