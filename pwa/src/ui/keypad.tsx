import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { money } from "../strings/format";
import { t } from "../strings/shell";
import { type Keyed, NOTHING_KEYED, press, read } from "./amount";
import { useDraft } from "./draft";
import { Icon } from "./icons";

interface KeysProps {
  /** Gets a digit, or null for a backspace. */
  onKey: (digit: string | null) => void;
  /** The key at the bottom left. */
  extra?: ComponentChildren;
  /** Whether `onKey` also gets a real keyboard's points and commas. */
  marks?: boolean;
}

/** Digits, which a real keyboard can type too. */
export function Keys({ onKey, extra, marks }: KeysProps) {
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const type = ({ key, target, ctrlKey, metaKey }: KeyboardEvent) => {
      if (ctrlKey || metaKey || (target as Element).matches("input, textarea")) return;
      // A pad that lies under a sheet or a warning must not change.
      if ([...document.querySelectorAll("dialog[open]")].pop()?.contains(keys.current) === false) return;
      if (key === "Backspace") onKey(null);
      else if ((marks ? /^[\d.,]$/ : /^\d$/).test(key)) onKey(key);
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });
  const digit = (key: string) => (
    <button key={key} type="button" translate={false} data-repeat onClick={() => onKey(key)}>
      {key}
    </button>
  );
  return (
    <div class="keys" ref={keys}>
      {[..."123456789"].map(digit)}
      {extra ?? <span />}
      {digit("0")}
      <button type="button" data-repeat aria-label={t.backspace} onClick={() => onKey(null)}>
        <Icon name="backspace" />
      </button>
    </div>
  );
}

interface AmountKeysProps {
  exact: boolean;
  onChange: (change: (last: Keyed) => Keyed) => void;
  thousandsOnly?: boolean;
}

/** The keys for money: digits, and the switch between thousands and exact dollars. */
export function AmountKeys({ exact, onChange, thousandsOnly }: AmountKeysProps) {
  const flip = () => onChange((last) => ({ ...last, exact: !last.exact }));
  const exactKey = (
    <button type="button" class="word" data-repeat aria-pressed={exact} onClick={flip}>
      {t.exactKey}
    </button>
  );
  return <Keys marks onKey={(key) => onChange((last) => press(last, key))} extra={thousandsOnly ? null : exactKey} />;
}

interface AmountPadProps {
  /** The buttons that use the amount, which is null until a usable one is typed. Word them with it. */
  children: (amount: number | null) => ComponentChildren;
  label?: string;
  thousandsOnly?: boolean;
  /** A short line about an amount that is allowed but unlikely, such as one far above the Case's damages. */
  doubt?: (amount: number) => string | false | null | undefined;
  /** A key for `useDraft`, to keep a half-typed amount. */
  draft?: string;
}

/** Money, in thousands unless exact dollars are asked for. */
export function AmountPad({ children, label = t.amount, thousandsOnly = false, doubt, draft }: AmountPadProps) {
  const [keyed, setKeyed] = useDraft(draft ?? null, NOTHING_KEYED);
  const { dollars, flaw } = read(keyed, thousandsOnly);
  const amount = flaw ? null : dollars;
  const caution = flaw ? t.padFlaws[flaw] : amount !== null && doubt?.(amount);
  return (
    <>
      <div class="amount">
        <small class={caution ? "bad" : "muted"} aria-live="polite">
          {caution || `${label} · ${keyed.exact ? t.exactDollars : t.inThousands}`}
        </small>
        <output aria-label={label} translate={false} class={flaw ? "bad" : keyed.text ? "" : "muted"}>
          {flaw && flaw !== "whole-thousands" ? keyed.text : money(dollars ?? 0)}
        </output>
      </div>
      <AmountKeys exact={keyed.exact} onChange={setKeyed} thousandsOnly={thousandsOnly} />
      {children(amount)}
    </>
  );
}
