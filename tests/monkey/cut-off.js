/** Evaluated in a page, it lists text that a box cuts off without showing so, or that runs out of a drawn box. */
(scope) => {
  const SLACK_PX = 1.5;

  /** Follows the text outward, through every box that clips it or is drawn round it. */
  function boxItLeaves(text, lines) {
    // Letters are taller than a tight line, so only the middle of a line has to be inside.
    const inset = lines[0].height / 3;
    let left = Math.min(...lines.map((line) => line.left));
    let right = Math.max(...lines.map((line) => line.right));
    let top = Math.min(...lines.map((line) => line.top));
    let bottom = Math.max(...lines.map((line) => line.bottom));
    let scrolls = false;
    let pinned = false;
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "inline" || style.display === "contents") continue;
      if (style.clipPath === "inset(50%)") return null;
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") {
        ({ left, right, top, bottom } = box.getBoundingClientRect());
      }
      scrolls ||= ["auto", "scroll"].includes(style.overflowY);
      const drawn = box.matches("button") || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (style.overflowX !== "visible" || (drawn && !pinned)) {
        const edge = box.getBoundingClientRect();
        const sideways = left < edge.left - SLACK_PX || right > edge.right + SLACK_PX;
        if (sideways || (!scrolls && (top + inset < edge.top || bottom - inset > edge.bottom))) return box;
      }
      // A badge may lie across the edge of what it is pinned to.
      pinned ||= style.position === "absolute";
    }
    return null;
  }

  const faults = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const around = text.parentElement;
    if (!text.data.trim() || around.closest(".unseen, svg, textarea") || !around.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    const box = lines.length && boxItLeaves(text, lines);
    if (box) faults.push(`"${text.data}" runs out of ${box.cloneNode().outerHTML}`);
  }
  return faults;
};
