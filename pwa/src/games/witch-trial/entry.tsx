import { w } from "../../strings/witch-trial";
import { e } from "../../strings/witch-trial-editors";
import { Move } from "../../table/question";
import { useDraft } from "../../ui/draft";
import { Arrival, blankCard, Essentials, Words } from "./fields";
import { type Card, type Trial, tidy } from "./model";

const OPENING_ROLES = ["accuser", "suspect", "accuser", "suspect"] as const;

const accusers = (roles: readonly string[]) => roles.filter((role) => role === "accuser").length;

/** Box cards: the four Key Witnesses. */
export function RowEntry({ table }: { table: Trial }) {
  const [cards, setCards] = useDraft(`${table.code}:row`, OPENING_ROLES.map(blankCard));
  const opening = table.state.phase === "setup";
  const unbalanced = opening && accusers(cards.map(({ role }) => role)) !== accusers(OPENING_ROLES);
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
      <Move
        table={table}
        command="set-row"
        fields={{ witnesses: cards.map(tidy) }}
        kind="primary"
        disabled={unbalanced}
      >
        {e.setRow} {unbalanced && <small>{w.openingMix}</small>}
      </Move>
    </>
  );
}

/** Box cards: the witness kept from a draw. */
export function WitnessEntry({ table }: { table: Trial }) {
  const [card, onChange] = useDraft(`${table.code}:witness:${table.state.resolved}`, blankCard("suspect"));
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
      <Move table={table} command="add-witness" seat={table.state.favor} fields={tidy(card)} kind="primary">
        {e.addToRow}
      </Move>
    </>
  );
}
