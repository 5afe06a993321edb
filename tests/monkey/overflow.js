// Finds text that is cut off, sticks out of its box or the screen, or is broken inside a word or an amount.
(() => {
  const SLACK_PX = 1.5;
  const WORDS = /(?<![\p{L}\d/])(\p{L}{2,11}|\$[\d,]+\d)(?![\p{L}\d/])/gu;

  const linesOf = (text, from = 0, to = text.length) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  function brokenWord(text) {
    return [...text.data.matchAll(WORDS)].find(({ 0: word, index }) => {
      const [first, ...rest] = linesOf(text, index, index + word.length);
      return rest.some(({ top }) => top > first.top + first.height / 2);
    })?.[0];
  }

  /** Follows the text outward, through every box that clips it or is drawn round it. */
  function boxItLeaves(text, lines) {
    // Letters are taller than a tight line, so only the middle of a line has to be inside.
    const inset = lines[0].height / 3;
    const left = Math.min(...lines.map((line) => line.left));
    const right = Math.max(...lines.map((line) => line.right));
    const top = Math.min(...lines.map((line) => line.top)) + inset;
    const bottom = Math.max(...lines.map((line) => line.bottom)) - inset;
    let scrolls = false;
    let pinned = false;
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "inline" || style.display === "contents") continue;
      // What is shortened on purpose shows that it is.
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") return null;
      if (style.clipPath === "inset(50%)") return null;
      scrolls ||= ["auto", "scroll"].includes(style.overflowY);
      const drawn = box.matches("button") || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (style.overflowX !== "visible" || (drawn && !pinned)) {
        const edge = box.getBoundingClientRect();
        const sideways = left < edge.left - SLACK_PX || right > edge.right + SLACK_PX;
        if (sideways || (!scrolls && (top < edge.top || bottom > edge.bottom))) return box.cloneNode().outerHTML;
      }
      // A badge may lie across the edge of what it is pinned to.
      pinned ||= style.position === "absolute";
    }
    return left < -SLACK_PX || right > document.documentElement.clientWidth + SLACK_PX ? "the screen" : null;
  }

  window.overflowsIn = (scope) => {
    for (const motion of document.getAnimations()) {
      if (motion.effect.getComputedTiming().endTime !== Infinity) motion.finish();
    }
    const page = document.documentElement;
    const faults = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
    if (document.querySelector(".big-screen") && page.scrollHeight > page.clientHeight + SLACK_PX) {
      faults.push(`the big screen is ${page.scrollHeight - page.clientHeight} px too tall`);
    }
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const around = text.parentElement;
      if (!text.data.trim() || around.closest(".unseen, svg") || !around.checkVisibility()) continue;
      const lines = linesOf(text);
      if (!lines.length) continue;
      const box = boxItLeaves(text, lines);
      if (box) faults.push(`“${text.data}” runs out of ${box}`);
      const word = lines.length > 1 && brokenWord(text);
      if (word) faults.push(`“${word}” is broken across lines in “${text.data}”`);
    }
    return faults;
  };
})();
