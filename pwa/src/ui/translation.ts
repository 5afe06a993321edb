/**
 * A browser's page translation swaps text nodes for `<font>` elements. The app would go on writing to the nodes that
 * were taken out, and the screen would show an old figure for good. So each goes straight back in, emptied, beside its
 * translation. When the app next changes anything in that element, the translation is dropped and the app's own words
 * return, for the browser to translate afresh.
 */
interface Translation {
  /** The app's emptied nodes, with what each said. */
  words: Map<Text, string>;
  standIns: Set<ChildNode>;
}

const translated = new WeakMap<Node, Translation>();

const isFont = (node: Node) => node.nodeName === "FONT";
const added = (records: MutationRecord[]) => records.flatMap((record) => [...record.addedNodes]) as ChildNode[];

/** An element's children as they were before these changes to it. */
function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function adopt(parent: Node, records: MutationRecord[]) {
  const translation: Translation = translated.get(parent) ?? { words: new Map(), standIns: new Set() };
  translated.set(parent, translation);
  const before = childrenBefore(parent, records);
  for (const node of added(records)) if (!before.includes(node)) translation.standIns.add(node);
  let next: Node | null = null;
  for (const node of before.reverse()) {
    if (node instanceof Text && node.parentNode !== parent && !translation.standIns.has(node)) {
      // A translator may have moved the node into its own element.
      node.replaceWith(node.cloneNode());
      if (node.data) translation.words.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) next = node;
  }
}

function restore(parent: Node, records: MutationRecord[]) {
  const translation = translated.get(parent);
  if (!translation) return;
  translated.delete(parent);
  // "Show original" may put plain text where a translation was.
  const swaps = records.filter((record) => [...record.removedNodes].some(isFont));
  for (const node of [...translation.standIns, ...added(swaps)])
    if (!translation.words.has(node as Text)) node.remove();
  for (const [node, words] of translation.words) {
    if (!records.some((record) => record.target === node)) node.data = words;
  }
}

export function surviveTranslation(root: Node): () => void {
  const watcher = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (!parent || isFont(parent)) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(record);
    }
    for (const [parent, changes] of byParent) (added(changes).some(isFont) ? adopt : restore)(parent, changes);
    watcher.takeRecords();
  });
  watcher.observe(root, { subtree: true, childList: true, characterData: true });
  return () => watcher.disconnect();
}
