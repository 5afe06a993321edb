import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { money } from "../strings/format";
import { t } from "../strings/shell";
import { Icon } from "./icons";

const MOST_DOLLARS = 1_000_000_000;

interface KeysProps {
  /** Gets a digit, or null for a backspace. */
  onKey: (digit: string | null) => void;
  /** The key at the bottom left. */
  extra?: ComponentChildren;
}

/** Digits, which a real keyboard can type too. */
export function Keys({ onKey, extra }: KeysProps) {
  useLayoutEffect(() => {
    const type = ({ key, target, ctrlKey, metaKey }: KeyboardEvent) => {
      if (ctrlKey || metaKey || (target as Element).matches("input, textarea")) return;
      if (/^\d$/.test(key) || key === "Backspace") onKey(key === "Backspace" ? null : key);
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  });
  const digit = (key: string) => (
    <button key={key} type="button" data-repeat onClick={() => onKey(key)}>
      {key}
    </button>
  );
  return (
    <div class="keys">
      {[..."123456789"].map(digit)}
      {extra ?? <span />}
      {digit("0")}
      <button type="button" data-repeat aria-label={t.backspace} onClick={() => onKey(null)}>
        <Icon name="backspace" />
      </button>
    </div>
  );
}

interface AmountPadProps {
  /** The buttons that use the amount, which is null until a digit is typed. Word them with it. */
  children: (amount: number | null) => ComponentChildren;
  label?: string;
  thousandsOnly?: boolean;
}

/** Money, in thousands unless exact dollars are asked for. */
export function AmountPad({ children, label = t.amount, thousandsOnly = false }: AmountPadProps) {
  const [digits, setDigits] = useState("");
  const [exact, setExact] = useState(false);
  const unit = exact ? 1 : 1000;
  const type = (digit: string | null) =>
    setDigits((typed) => {
      const next = digit === null ? typed.slice(0, -1) : String(Number(typed + digit));
      return digit === null || Number(next) * unit <= MOST_DOLLARS ? next : typed;
    });
  const exactKey = (
    <button type="button" class="word" data-repeat aria-pressed={exact} onClick={() => setExact(!exact)}>
      {t.exactKey}
    </button>
  );
  return (
    <>
      <div class="amount">
        <small class="muted">
          {label} · {exact ? t.exactDollars : t.inThousands}
        </small>
        <output aria-label={label} class={digits ? "" : "muted"}>
          {money(Number(digits) * unit)}
        </output>
      </div>
      <Keys onKey={type} extra={thousandsOnly ? undefined : exactKey} />
      {children(digits ? Number(digits) * unit : null)}
    </>
  );
}
