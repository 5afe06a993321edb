// What the monkey sees of a page, and its second finger. It runs before the app's own scripts.
(() => {
  if (location.protocol === "about:") return;
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));
  const front = () => all("dialog[open]").pop() ?? document.body;
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
  const iconsName = (element) => element.querySelector("[aria-label]")?.ariaLabel ?? "";
  const labelOf = (element) =>
    (element.ariaLabel ?? element.labels?.[0]?.textContent ?? (element.textContent || iconsName(element)))
      .replace(/[\u2066-\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim();

  // The video that keeps a screen awake, and an idle sound output, would take most of the monkey's CPU.
  localStorage.setItem("awake", "false");
  localStorage.setItem("muted", "true");
  // It takes real tones, for when the monkey turns the sound on.
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
    state = "running";
  };

  // Every view reaches the app as JSON text, which tells us how far this page has followed the table.
  let newest = { version: 0 };
  const parse = JSON.parse;
  JSON.parse = (...text) => {
    const value = parse(...text);
    if (value?.you && value.seats && value.version > newest.version) newest = { ...value };
    return value;
  };

  const ZONES = {
    warning: "[role=alertdialog]",
    sheet: "dialog",
    record: ".record",
    dock: ".dock",
    strip: ".strip, .messages",
    bar: ".bar",
    stage: "body",
  };
  let offered = [];

  function offers() {
    offered = all("button:enabled, summary, input:not([type=file]), textarea", front()).filter(isVisible);
    return offered.map((control) => ({
      label: labelOf(control),
      zone: Object.keys(ZONES).find((zone) => control.closest(ZONES[zone])),
      primary: control.matches(".primary, .ja-own > *, .wt-target .wt-face"),
      danger: control.matches(".danger"),
      repeat: control.matches("[data-repeat], summary"),
      field: control.matches("input, textarea"),
    }));
  }

  const isBusy = () => document.querySelector("[data-hold-all], [data-hold-page], [data-resting]") !== null;

  const sheetNumbers = new WeakMap();
  let sheetsSeen = 0;

  function sheet() {
    const [open] = all("dialog[open]");
    if (!open) return null;
    if (!sheetNumbers.has(open)) sheetNumbers.set(open, ++sheetsSeen);
    return { number: sheetNumbers.get(open), title: labelOf(open), cover: open.matches(".cover") };
  }

  const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest("button, summary, input, textarea, a");

  // Timed in the page, so that however slow the machine is, it comes before the app's own guard runs out.
  const SECOND_TAP_MS = 90;
  let secondTap;

  function tapAgain({ clientX, clientY, target }) {
    const first = target.closest("button, summary");
    const repeats = first?.matches("[data-repeat], summary");
    return pause(SECOND_TAP_MS).then(() => {
      const second = controlAt(clientX, clientY);
      if (!second || second.disabled || second.matches("input, textarea")) return null;
      if (!repeats || second !== first) return labelOf(second);
      second.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2, clientX, clientY }));
      return null;
    });
  }

  let misfits;
  const changed = () => (misfits = undefined);
  new MutationObserver(changed).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "style", "open"],
  });
  document.addEventListener("load", changed, true);

  window.monkey = {
    /** Waits a while for the page to have that version and to take taps, and says whether it does. */
    async ready(version, takesTaps, patienceMs) {
      const giveUp = performance.now() + patienceMs;
      while (newest.version < version || !document.querySelector("main") || (takesTaps && isBusy())) {
        if (performance.now() > giveUp) return false;
        await pause(40);
      }
      return true;
    },

    async look(selectors) {
      await new Promise(requestAnimationFrame);
      return {
        view: JSON.stringify(newest),
        offers: offers(),
        sheet: sheet(),
        text: document.body.textContent,
        found: Object.fromEntries(selectors.map((selector) => [selector, all(selector).map(labelOf)])),
      };
    },

    /** What is wrong with the layout. Measuring every word is dear, so a page that hasn't changed is spared it. */
    async misfits() {
      if (misfits) return misfits;
      await new Promise(requestAnimationFrame);
      for (const motion of document.getAnimations()) {
        if (motion.effect.getComputedTiming().endTime !== Infinity) motion.finish();
      }
      misfits = [...(await layoutFaults({})), ...textCutOff(front())];
      return misfits;
    },

    /** Scrolls to an offered control if it must, and gives the point to tap, or what is in the way. */
    aim(place, twice) {
      const control = offered[place];
      if (!control.isConnected) return { gone: true };
      let obstacle;
      for (const block of [null, "center", "start"]) {
        if (block) control.scrollIntoView({ block, behavior: "instant" });
        const { left, top, width, height } = control.getBoundingClientRect();
        const point = { x: left + width / 2, y: top + height / 2 };
        obstacle = document.elementFromPoint(point.x, point.y);
        if (!control.contains(obstacle)) continue;
        secondTap = null;
        if (twice) addEventListener("click", (tap) => (secondTap = tapAgain(tap)), { once: true, capture: true });
        return point;
      }
      return { obstacle: obstacle?.cloneNode().outerHTML ?? "the edge of the screen" };
    },

    async backClosesSheet(patienceMs) {
      const [top, address, giveUp] = [front(), location.href, performance.now() + patienceMs];
      history.back();
      while (top.isConnected && performance.now() < giveUp) await pause(40);
      return !top.isConnected && location.href === address;
    },

    /** The label of a control that the second of two taps would wrongly have pressed. */
    secondTap: () => secondTap,
  };
})();
