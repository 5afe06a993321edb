import { d } from "../../strings/doolittle-waite";
import { Icon } from "../../ui/icons";
import limits from "./limits.json";
import type { Card } from "./model";

/** `secret` is a card that only its holder can see. */
export function CardFace({ card, secret = false }: { card: Card; secret?: boolean }) {
  return (
    <span
      class={`dw-card dw-${card.kind} ${secret ? "dw-secret" : ""}`}
      role="img"
      aria-label={secret ? d.secretCard(card) : d.cardName(card)}
    >
      <i>{d.kinds[card.kind]}</i>
      <b>{card.kind === "jury" ? <Icon name="people" /> : d.cardFace(card)}</b>
    </span>
  );
}

export interface HandProps {
  cards: Card[];
  faceDown?: number | null;
  /** Makes the hand a button. */
  action?: { label: string; run: () => void; icon: "plus" | "eye" } | undefined;
}

export function Hand({ cards, faceDown, action }: HandProps) {
  const faces = cards.map((card, place) => <CardFace key={`${place} ${d.cardName(card)}`} card={card} />);
  const backs = Array.from({ length: faceDown ?? 0 }, (_, place) => (
    <span key={place} class="dw-card dw-back" role="img" aria-label={d.faceDown}>
      <Icon name={action ? "eye" : "scales"} />
    </span>
  ));
  if (!action) return <span class="dw-hand">{[faces, backs]}</span>;
  return (
    <button type="button" class="dw-hand" onClick={action.run}>
      <span class="unseen">{action.label}</span>
      {[faces, backs]}
      {action.icon === "plus" && cards.length < limits.hand && (
        <span class="dw-card dw-slot">
          <Icon name="plus" />
        </span>
      )}
    </button>
  );
}
