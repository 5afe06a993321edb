/**
 * Before Chromium 84, `gap` spaces a grid but not a flex box. Which of the two an element is can depend on several
 * rules, so the build can't tell. Here each flex box's gap becomes margins on its items.
 */
type Side = "left" | "right" | "top" | "bottom";

const LEADING: Record<string, Side> = {
  row: "left",
  "row-reverse": "right",
  column: "top",
  "column-reverse": "bottom",
};
const OPPOSITE: Record<Side, Side> = { left: "right", right: "left", top: "bottom", bottom: "top" };

let undo: (() => void)[] = [];

function set(element: Element, property: string, value: string) {
  const { style } = element as HTMLElement;
  const before = style.getPropertyValue(property);
  const restore = () => style.setProperty(property, before);
  style.setProperty(property, value);
  undo.push(restore);
  return restore;
}

function widen(item: Element, side: Side, gap: number) {
  const margin = String(item.computedStyleMap().get(`margin-${side}`));
  // In rem, to shrink with the big screen.
  const added = gap / Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return gap && margin !== "auto" ? set(item, `margin-${side}`, `calc(${margin} + ${added}rem)`) : undefined;
}

function isItem(node: Node): boolean {
  if (!(node instanceof Element)) return Boolean(node.textContent?.trim());
  const { display, position } = getComputedStyle(node);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

function space(box: Element) {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  const [down = 0, across = 0] = [rowGap, columnGap].map((gap) => Number.parseFloat(gap) || 0);
  if (!display.endsWith("flex") || !(down || across)) return;
  // Or Chromium 84 and later would have both.
  set(box, "gap", "0");
  const inRow = flexDirection.startsWith("row");
  const [side, gap] = [LEADING[flexDirection] ?? "left", inRow ? across : down];
  const items = [...box.childNodes].filter(isItem);
  let wrapped = false;
  for (const [place, item] of items.entries()) {
    const last = items[place - 1];
    if (!last) continue;
    if (!(item instanceof Element)) {
      if (last instanceof Element) widen(last, OPPOSITE[side], gap);
      continue;
    }
    const takeBack = widen(item, side, gap);
    if (!inRow || flexWrap === "nowrap" || !(last instanceof Element)) continue;
    const startsLine = () => item.getBoundingClientRect().top >= last.getBoundingClientRect().bottom - 1;
    if (startsLine()) {
      takeBack?.();
      if (startsLine()) wrapped = true;
      else widen(item, side, gap);
    }
    if (wrapped) widen(item, "top", down);
  }
}

export function spaceFlexItems() {
  for (const restore of undo.reverse()) restore();
  undo = [];
  document.body.querySelectorAll("*").forEach(space);
}
