import { useState } from "preact/hooks";
import { send } from "../../session/commands";
import { e } from "../../strings/witch-trial-editors";
import { Button } from "../../ui/controls";
import { closeAfter } from "../../ui/sheet";
import { Arrival, blankCard, Essentials, Words } from "./fields";
import { type Card, type Trial, tidy } from "./model";

/** Box cards: the four Key Witnesses. */
export function RowEntry({ table }: { table: Trial }) {
  const [cards, setCards] = useState((["accuser", "suspect", "accuser", "suspect"] as const).map(blankCard));
  const opening = table.state.phase === "setup";
  return (
    <>
      <p class="muted small">{opening ? e.openingRow : e.laterRow}</p>
      <ol>
        {cards.map((card, place) => {
          const onChange = (next: Card) => setCards((all) => all.map((old, at) => (at === place ? next : old)));
          return (
            <li key={place} class="wt-entry">
              <Essentials card={card} onChange={onChange} label={e.places[place]} />
              <details>
                <summary>{opening ? e.extras : e.nameAndText}</summary>
                <div class="stack">
                  {opening && <Arrival card={card} onChange={onChange} names={table.state.bias_names} />}
                  <Words card={card} onChange={onChange} />
                </div>
              </details>
            </li>
          );
        })}
      </ol>
      <Button kind="primary" onClick={() => closeAfter(send(table, "set-row", { witnesses: cards.map(tidy) }))}>
        {e.setRow}
      </Button>
    </>
  );
}

/** Box cards: the witness kept from a draw. */
export function WitnessEntry({ table }: { table: Trial }) {
  const [card, onChange] = useState(blankCard("suspect"));
  return (
    <>
      <Essentials card={card} onChange={onChange} />
      <Arrival card={card} onChange={onChange} names={table.state.bias_names} />
      <details class="wt-entry">
        <summary>{e.nameAndText}</summary>
        <div class="stack">
          <Words card={card} onChange={onChange} />
        </div>
      </details>
      <Button kind="primary" onClick={() => closeAfter(send(table, "add-witness", tidy(card)))}>
        {e.addToRow}
      </Button>
    </>
  );
}
