import type { Schemas } from "../../api/types";
import { o } from "../../strings/blind-justice-own-book";
import { money } from "../../strings/format";
import { Stepper } from "../../ui/controls";
import type { Shelved } from "./shelf";

type Chosen = Schemas["BlindJusticeOptionsInput"];

const USUAL_FEE = 5_000;
const STEP = 1_000;
const HIGHEST_FEE = 200_000;

/** The fee is sent only where the app deals from a book that has cases without one. */
export function withDefaultFee(options: Chosen, book: Shelved | undefined): Chosen {
  const needed = options.cards === "app" && book?.unpriced;
  return { ...options, default_appeal_cost: needed ? (options.default_appeal_cost ?? USUAL_FEE) : null };
}

interface Props {
  book: Shelved | undefined;
  options: Chosen;
  onChange: (changed: Partial<Chosen>) => void;
}

/** Shows nothing unless the fee is needed. */
export function DefaultFee({ book, options, onChange }: Props) {
  const fee = withDefaultFee(options, book).default_appeal_cost ?? null;
  if (fee === null) return null;
  return (
    <>
      <Stepper
        label={o.defaultFee}
        value={fee}
        min={0}
        max={HIGHEST_FEE}
        step={STEP}
        format={money}
        onChange={(default_appeal_cost) => onChange({ default_appeal_cost })}
      />
      <p class="muted small">{o.defaultFeeFor(book?.unpriced ?? 0)}</p>
    </>
  );
}
