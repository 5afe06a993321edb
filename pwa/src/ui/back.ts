/**
 * Lets Back close what lies over the page. One spare entry in the history stands for all of it. It stays when a sheet
 * is closed some other way, because `history.back()` takes effect later, and would race with whatever comes next.
 */
const layers: (() => void)[] = [];

export const onSpareEntry = (): boolean => history.state?.spare === true;

let spareFor = onSpareEntry() ? location.href : null;

function addSpareEntry() {
  if (!onSpareEntry()) history.pushState({ ...history.state, spare: true }, "");
  spareFor = location.href;
}

/** Back calls `close` instead of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  layers.push(close);
  addSpareEntry();
  return () => void layers.splice(layers.indexOf(close), 1);
}

/** For each move through the history: whether it only left the spare entry, and has been dealt with. */
export function caughtBack(): boolean {
  const leftSpare = spareFor === location.href && !onSpareEntry();
  spareFor = onSpareEntry() ? location.href : null;
  if (!leftSpare) return false;
  const top = layers[layers.length - 1];
  if (layers.length > 1) addSpareEntry();
  if (top) top();
  else history.back();
  return true;
}

/** Adds a page to the history, in place of the spare entry if that is the present one. */
export function enter(address: string, replace: boolean) {
  history[replace || onSpareEntry() ? "replaceState" : "pushState"]({ ...history.state, spare: false }, "", address);
  spareFor = null;
}
