const hasOurStyles = () => CSS.supports("height", "1dvh");

/** `backdrop-filter` came with Chromium 76. base.css asks the same, to hide the page's message. */
export const tooOld = () => !hasOurStyles() && !CSS.supports("backdrop-filter", "none");

/** Starts the app: at once in a browser of today, and in an older one when it has fetched what it lacks. */
export function whenEquipped(start: () => void) {
  const lacking = [
    ...("toSorted" in Array.prototype ? [] : [import("./built-ins")]),
    ...(hasOurStyles() ? [] : [import("./styles").then(({ switchToOldStyles }) => switchToOldStyles())]),
  ];
  if (lacking.length) void Promise.allSettled(lacking).then(start);
  else start();
}
