/** Before a page's own scripts, it takes away what Chromium 76 lacks. `lacking` lists [owner, member]. */
(lacking) => {
  for (const [name, member] of lacking) {
    const owner = name.split(".").reduce((outer, part) => outer?.[part], window);
    if (owner) Reflect.deleteProperty(owner, member.replace(/_static$/, ""));
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, member);
  }
  const { supports } = CSS;
  CSS.supports = (property, value) => !value.includes("dvh") && supports(property, value);
};
