import { spaceFlexItems } from "./flex-gaps";

const NEW_SHEETS = 'link[rel=stylesheet]:not([href$=".old.css"])';

function swap(sheet: HTMLLinkElement): Promise<unknown> {
  return new Promise((done) => {
    sheet.addEventListener("load", done);
    sheet.addEventListener("error", done);
    sheet.href = sheet.href.replace(/css$/, "old.css");
  });
}

/** Puts the build's copy for old browsers in the place of each style sheet, now and as more are fetched. */
export async function switchToOldStyles() {
  let frame = 0;
  const respace = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(spaceFlexItems);
  };
  const swapAll = () => Promise.all([...document.querySelectorAll<HTMLLinkElement>(NEW_SHEETS)].map(swap));
  new MutationObserver(swapAll).observe(document.head, { childList: true });
  await swapAll();
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "open"] };
  new MutationObserver(respace).observe(document.documentElement, changes);
  document.addEventListener("load", respace, true);
  addEventListener("resize", respace);
}
