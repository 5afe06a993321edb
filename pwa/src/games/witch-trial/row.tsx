import type { ComponentChildren } from "preact";
import { number } from "../../strings/format";
import { w } from "../../strings/witch-trial";
import { Icon } from "../../ui/icons";
import { openSheet } from "../../ui/sheet";
import type { Hand } from "./hand";
import { type Card, type RowWitness, type State, witnessName } from "./model";
import { Token, Tokens } from "./tokens";

function Status({ card }: { card: Card }) {
  return (
    <span class={`wt-status wt-${card.role}`} role="img" aria-label={w.status(card.status)}>
      {number(card.status)}
    </span>
  );
}

/** All that is on a witness's card. */
export function WitnessCard({ card, names, children }: { card: Card; names: string[]; children?: ComponentChildren }) {
  return (
    <div class="card stack wt-card arrive">
      <div>
        <Status card={card} />
        <div>
          <h3>{card.name ?? w.roles[card.role]}</h3>
          {card.name && <p class="label">{w.roles[card.role]}</p>}
        </div>
      </div>
      {card.text && <p class="wt-text">{card.text}</p>}
      {typeof card.arrival === "number" && (
        <p class="small">
          <Token kind={card.arrival} /> {w.arrival(names[card.arrival] ?? "")}
        </p>
      )}
      {children}
    </div>
  );
}

function Witness({ witness, state, hand }: { witness: RowWitness; state: State; hand?: Hand }) {
  const { id, status, bias, role } = witness;
  const name = witnessName(witness);
  const called = id === state.called;
  const moving = hand?.held?.source === id ? undefined : hand?.held;
  const target = moving && (moving.free || witness.can_sway_onto);
  const front = state.called === null && id === state.row[0]?.id;
  const face = (
    <>
      <span>
        {target && <span class="unseen">{moving.free ? w.moveTo : w.swayOnto} </span>}
        <bdi translate={false}>{name}</bdi>
        <small>
          {moving ? (
            <b class={target ? "tag good" : "tag"}>
              {moving.free ? w.isFree : target ? w.costs(status) : w.needs(status)}
            </b>
          ) : (
            (called || front) && <b class="tag brass">{called ? w.onStand : w.front}</b>
          )}{" "}
          {witness.name && <span>{w.roles[role]}</span>}{" "}
          {bias.length > 0 && <b class={witness.peril ? "bad" : ""}>{w.bias(bias.length)}</b>}
        </small>
      </span>
      <Status card={witness} />
    </>
  );
  const read = () => openSheet(name, <WitnessCard card={witness} names={state.bias_names} />);
  return (
    <li class={`wt-witness ${called ? `wt-called must-see ${state.warning ?? ""}` : ""} ${target ? "wt-target" : ""}`}>
      {hand ? (
        <button type="button" class="wt-face" onClick={target ? () => hand.putOn(id) : read}>
          {face}
        </button>
      ) : (
        <div class="wt-face">{face}</div>
      )}
      <Tokens tokens={bias} names={state.bias_names} place={name} {...(!target && hand?.from(id))} />
      {called && (
        <p class="wt-note" role="status">
          {state.warning ? (
            <b>
              <Icon name="alert" /> {w.warnings[state.warning]}
            </b>
          ) : (
            witness.text && <span class="wt-text">{witness.text}</span>
          )}
        </p>
      )}
    </li>
  );
}

/** Without a `hand`, it is only to be read. */
export function Row({ state, hand }: { state: State; hand?: Hand }) {
  return (
    <ol class="wt-row" aria-label={w.row}>
      {state.row.map((witness) => (
        <Witness key={witness.id} witness={witness} state={state} hand={hand} />
      ))}
    </ol>
  );
}
