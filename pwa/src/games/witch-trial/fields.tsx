import "./editors.css";
import { w } from "../../strings/witch-trial";
import { e } from "../../strings/witch-trial-editors";
import { Choice, Stepper, TextField } from "../../ui/controls";
import type { Card } from "./model";
import { KINDS, Token } from "./tokens";

const ROLES = Object.entries(w.roles) as [Card["role"], string][];

export interface FieldsProps {
  card: Card;
  onChange: (card: Card) => void;
}

export const blankCard = (role: Card["role"]): Card => ({ role, status: 3 });

export function Essentials({ card, onChange, label = e.role }: FieldsProps & { label?: string }) {
  return (
    <div class="wt-essentials">
      <Choice label={label} options={ROLES} value={card.role} onChange={(role) => onChange({ ...card, role })} />
      <Stepper
        label={e.status}
        min={1}
        max={20}
        value={card.status}
        onChange={(status) => onChange({ ...card, status })}
      />
    </div>
  );
}

export function Arrival({ card, onChange, names }: FieldsProps & { names: string[] }) {
  const kinds = KINDS.map(
    (kind) =>
      [
        kind,
        <>
          <Token kind={kind} /> {names[kind]}
        </>,
      ] as const,
  );
  return (
    <div class="wt-arrival">
      <Choice<number | null>
        label={e.arrival}
        options={[[null, e.noArrival], ...kinds]}
        value={card.arrival ?? null}
        onChange={(arrival) => onChange({ ...card, arrival })}
      />
    </div>
  );
}

export function Words({ card, onChange }: FieldsProps) {
  return (
    <>
      <TextField
        label={e.name}
        maxLength={60}
        value={card.name ?? ""}
        onInput={(name) => onChange({ ...card, name })}
      />
      <TextField
        label={e.text}
        maxLength={200}
        value={card.text ?? ""}
        onInput={(text) => onChange({ ...card, text })}
      />
    </>
  );
}
