import { spaceFlexItems } from "./flex-gaps";

const NEW_SHEETS = 'link[rel=stylesheet]:not([href$=".old.css"]):not([data-swapped])';

/** With a second link, because old Chromium tells of a link's first load only. */
function swap(sheet: HTMLLinkElement): Promise<unknown> {
  const copy = sheet.cloneNode() as HTMLLinkElement;
  copy.href = sheet.href.replace(/css$/, "old.css");
  sheet.toggleAttribute("data-swapped", true);
  sheet.after(copy);
  return new Promise((done) => {
    copy.onerror = done;
    copy.onload = () => {
      sheet.media = "not all";
      done(null);
    };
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
