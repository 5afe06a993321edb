/** Evaluated in a page, it lists what is wrong with the layout as it stands. */
async ({ longNames, largeText }) => {
  const SMALLEST_TARGET = 48;
  const SMALLEST_TEXT = 10;
  const LONG_SURNAME = " Wolfeschlegelsteinhausen-Montague";
  const NAMES = /\b(Ana|Ben|Cy|Di|Dee|Ed|Eve|Flo|Fay|Gus|Hal)\b/g;

  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? root;
  const tv = root.classList.contains("across-the-room");
  const faults = new Set();
  const said = (node) => `"${node.textContent.trim().slice(0, 40)}"`;

  const texts = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const shown = text.data.trim() && text.parentElement.checkVisibility({ visibilityProperty: true });
    if (shown && !text.parentElement.closest(".unseen, svg, .signals, textarea")) texts.push(text);
  }
  const linesOf = (text, from = 0, to = text.length) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  };

  function checkTargets() {
    for (const target of scope.querySelectorAll(
      "button, a.button, a.tile, a.icon-button, input:not(.unseen), summary",
    )) {
      const { offsetWidth: width, offsetHeight: height } = target;
      if (width && Math.min(width, height) < SMALLEST_TARGET) faults.add(`${width}x${height}: ${target.outerHTML}`);
    }
  }

  function checkWords(text) {
    for (const { 0: word, index } of text.data.matchAll(/(?<![\w/])(\p{L}{2,12}|\$[\d,]+\d)(?![\w/])/gu)) {
      const tops = new Set(linesOf(text, index, index + word.length).map((line) => line.top));
      if (tops.size > 1) faults.add(`"${word}" is split`);
    }
    const size = Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
    if (size > 0 && size < SMALLEST_TEXT) faults.add(`${said(text)} is only ${size.toFixed(1)} px`);
  }

  /** Text may be cut short on purpose, but may not stick out of its button, its card or the screen. */
  function checkSpill(text) {
    const frame = text.parentElement.closest(".button, .tile, .card, .rows") ?? scope;
    for (let box = text.parentElement; box !== frame.parentElement; box = box.parentElement) {
      if (box !== scope && getComputedStyle(box).overflowX !== "visible") return;
    }
    const { left, right } = frame.getBoundingClientRect();
    if (linesOf(text).some((line) => line.left < left - 1 || line.right > right + 1))
      faults.add(`${said(text)} spills`);
  }

  /** The stage may scroll, but what is marked `must-see`, and a running clock, are in sight without that. */
  function checkDock() {
    const dock = scope.querySelector(".dock");
    if (!dock) return;
    if (dock.scrollHeight > dock.clientHeight + 1) faults.add("the dock is too full to show all its buttons");
    const was = scrollY;
    scrollTo(0, 0);
    const { top } = dock.getBoundingClientRect();
    for (const part of longNames ? [] : scope.querySelectorAll(".stage .must-see, .stage [role=timer]")) {
      const hidden = Math.round(part.getBoundingClientRect().bottom - top);
      if (hidden > 1) faults.add(`${hidden} px of ${said(part)} is under the dock`);
    }
    scrollTo(0, was);
  }

  const originals = texts.map((text) => text.data);
  if (longNames) for (const text of texts) text.data = text.data.replace(NAMES, `$1${LONG_SURNAME}`);
  // The big screen fits itself to new words in a microtask.
  if (tv) await Promise.resolve();
  if (scope.scrollWidth > scope.clientWidth) faults.add("it scrolls sideways");
  if (tv && root.scrollHeight > innerHeight + 1) faults.add(`${root.scrollHeight - innerHeight} px are off the screen`);
  if (!largeText) {
    texts.forEach(checkSpill);
    checkDock();
  }
  if (longNames) {
    for (const [place, text] of texts.entries()) text.data = originals[place];
  } else {
    checkTargets();
    texts.forEach(checkWords);
  }
  return [...faults];
};
