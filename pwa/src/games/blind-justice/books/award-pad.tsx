import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { t } from "../../../strings/shell";
import { NOTHING_KEYED, read } from "../../../ui/amount";
import { askFirst } from "../../../ui/ask-first";
import { Button } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { AmountKeys } from "../../../ui/keypad";

/** From here up, a figure was more likely typed in dollars on a pad that counts thousands. */
const UNLIKELY = 10_000_000;

let tabbed = false;

function noteTabbing(event: KeyboardEvent | PointerEvent) {
  const key = "key" in event && event.key;
  if (key !== "Enter") tabbed = key === "Tab";
}

addEventListener("keydown", noteTabbing, true);
addEventListener("pointerdown", noteTabbing, true);

/** Keys of a real keyboard, for the page or sheet that is in front. */
export function useShortcuts(shortcuts: Record<string, () => unknown>, inSheet = false) {
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent) => {
      const shortcut = shortcuts[event.key];
      if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelectorAll("dialog[open]").length !== Number(inSheet)) return;
      // Somebody who has moved to a control with Tab means that control.
      if (event.key === "Enter" && tabbed && (event.target as Element).matches("a, button")) return;
      event.preventDefault();
      if (!event.repeat) shortcut();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}

interface Props {
  /** A key for `useDraft`. */
  draft: string;
  /** What is shown until a digit is typed. */
  present: string | undefined;
  /** The words on the button that enters the amount. */
  enter: string;
  onAward: (award: number) => void;
  inSheet?: boolean;
  /** Wraps the figure, to put other things beside it. */
  frame?: (figure: ComponentChildren) => ComponentChildren;
}

/** One award after another, with no pause between them: its buttons always mean the same. */
export function AwardPad({ draft, present, enter, onAward, frame, inSheet }: Props) {
  const [keyed, setKeyed, clear] = useDraft(draft, NOTHING_KEYED);
  const { dollars, flaw } = read(keyed);
  const amount = flaw ? null : dollars;
  const give = (award: number) => {
    clear();
    onAward(award);
  };
  const giveAmount = async () => {
    if (amount === null) return;
    if (keyed.exact || amount < UNLIKELY || (await askFirst(b.unlikely(amount)))) give(amount);
  };
  // After digits, a stray letter such as the one in "1 million" must not stand for no award.
  const giveNone = () => keyed.text || give(0);
  useShortcuts({ Enter: giveAmount, n: giveNone, N: giveNone, "-": giveNone }, inSheet);

  const figure = (
    <div class="amount">
      <output aria-label={b.fields.award} translate={false} class={flaw ? "bad" : keyed.text ? "" : "muted"}>
        {flaw ? keyed.text : keyed.text ? money(dollars ?? 0) : "$–"}
      </output>
      <small class={flaw ? "bad" : "muted"} aria-live="polite">
        {flaw ? t.padFlaws[flaw] : keyed.exact ? t.exactDollars : present ? b.replaces(present) : t.inThousands}
      </small>
    </div>
  );
  return (
    <>
      {frame ? frame(figure) : figure}
      <AmountKeys exact={keyed.exact} onChange={setKeyed} />
      <div class="row">
        <Button repeat onClick={() => give(0)}>
          {b.noAward}
        </Button>
        <Button repeat kind="primary" disabled={amount === null} onClick={giveAmount}>
          {enter}
        </Button>
      </div>
    </>
  );
}
