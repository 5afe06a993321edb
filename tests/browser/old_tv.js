/** Before a page's own scripts, it takes away what Chromium 76 lacks. `lacking` lists [owner, member]. */
(lacking) => {
  for (const [name, member] of lacking) {
    const owner = name.split(".").reduce((outer, part) => outer?.[part], window);
    if (owner) Reflect.deleteProperty(owner, member.replace(/_static$/, ""));
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, member);
  }
  // It also tells of a link's first load only.
  const loaded = new WeakSet();
  const once = (event) => (loaded.has(event.target) ? event.stopPropagation() : loaded.add(event.target));
  document.addEventListener("load", once, true);
  const { supports } = CSS;
  CSS.supports = (property, value) => !value.includes("dvh") && supports(property, value);
};
