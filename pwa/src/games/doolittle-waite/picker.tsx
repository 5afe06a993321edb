import { useState } from "preact/hooks";
import { d } from "../../strings/doolittle-waite";
import { number } from "../../strings/format";
import { t } from "../../strings/shell";
import { Button, Choice } from "../../ui/controls";
import { useDraft } from "../../ui/draft";
import { AmountPad } from "../../ui/keypad";
import { CardFace } from "./cards";
import limits from "./limits.json";
import type { Card, CaseCard, Kind, Side } from "./model";
import { type Span, valuesIn, within } from "./spans";

/** The round amounts that get a key of their own. */
const DOLLAR_STEPS: Partial<Record<Kind, number>> = { client: 50_000, damages: 100_000 };

const between = ([low = 0, high = 0]: Span) => d.between(low, high);

function OddAmount({ kind, span, onDone }: { kind: Kind; span: Span; onDone: (card?: Card) => void }) {
  const signs = kind === "damages" ? [-1, 1] : [1];
  return (
    <AmountPad label={`${d.kinds[kind]}, ${between(span)}`}>
      {(amount) => (
        <div class="row dw-amounts">
          <Button onClick={() => onDone()}>{t.back}</Button>
          {signs.map((sign) => {
            const card = { kind, value: sign * (amount ?? 0) };
            return (
              <Button
                key={sign}
                kind="primary"
                disabled={!amount || !within(span, card.value)}
                onClick={() => onDone(card)}
              >
                {d.useCard(card)}
              </Button>
            );
          })}
        </div>
      )}
    </AmountPad>
  );
}

/** Every card that a side's deck can hold, one tap each. With `repeat`, quick taps on one card all count. */
export function CardPicker({ side, onPick, repeat }: { side: Side; onPick: (card: Card) => unknown; repeat?: true }) {
  const [odd, setOdd] = useState<{ kind: Kind; span: Span }>();
  if (odd) {
    const done = (card?: Card) => {
      setOdd(undefined);
      if (card) onPick(card);
    };
    return <OddAmount {...odd} onDone={done} />;
  }
  const kinds = Object.entries(limits.cards[side]) as [Kind, Span | null][];
  return (
    <div class="dw-picker">
      {kinds.map(([kind, span]) => (
        <div key={kind}>
          {(span ? valuesIn(span, DOLLAR_STEPS[kind]).filter(Boolean) : [null]).map((value) => (
            <button key={value} type="button" data-repeat={repeat} onClick={() => onPick({ kind, value })}>
              <CardFace card={{ kind, value }} />
            </button>
          ))}
          {span && DOLLAR_STEPS[kind] && (
            <button type="button" aria-label={d.otherOf(kind)} onClick={() => setOdd({ kind, span })}>
              <span class="dw-card dw-slot">
                <small>{d.otherAmount}</small>
              </span>
            </button>
          )}
        </div>
      ))}
    </div>
  );
}

/** A hand as entered so far, from which a card can be taken back, above the picker. */
export function HandEditor({
  side,
  cards,
  onChange,
}: {
  side: Side;
  cards: Card[];
  onChange: (cards: Card[]) => unknown;
}) {
  return (
    <>
      <div class="dw-entered">
        {valuesIn([0, limits.hand - 1]).map((place) => {
          const card = cards[place];
          if (!card) return <span key={place} class="dw-card dw-slot" />;
          const takeBack = () => onChange(cards.filter((_, other) => other !== place));
          return (
            <button key={place} type="button" aria-label={d.takeBack(card)} onClick={takeBack}>
              <CardFace card={card} />
            </button>
          );
        })}
      </div>
      {cards.length < limits.hand ? (
        <CardPicker side={side} onPick={(card) => onChange([...cards, card])} />
      ) : (
        <p class="muted centred">{d.handFull}</p>
      )}
    </>
  );
}

interface CasePadProps {
  onDone: (card: CaseCard) => unknown;
  word?: (card: string) => string;
  /** Damages by Merit, to offer until others are typed. */
  known?: Record<number, number>;
  /** A key for `useDraft`. */
  draft?: string;
}

export function CasePad({ onDone, word = String, known = {}, draft }: CasePadProps) {
  const [merit, setMerit] = useDraft(draft ? `${draft}:merit` : null, 0);
  // Named in full for screen readers, as the keypad below has the same digits.
  const key = (value: number) => (
    <span role="img" aria-label={d.meritOf(value)}>
      {number(value)}
    </span>
  );
  const merits = valuesIn(limits.merit).map((value) => [value, key(value)] as const);
  return (
    <>
      <div class="dw-merits">
        <Choice label={d.merit} options={merits} value={merit} onChange={setMerit} />
      </div>
      <AmountPad label={d.damages} {...(draft && { draft })}>
        {(typed) => {
          const damages = typed ?? known[merit];
          const card = merit && damages && within(limits.damages, damages) ? { merit, damages } : null;
          return (
            <Button kind="primary" disabled={!card} onClick={() => card && onDone(card)}>
              {card ? word(d.caseName(merit, card.damages)) : merit && damages ? between(limits.damages) : d.caseNeeded}
            </Button>
          );
        }}
      </AmountPad>
    </>
  );
}
