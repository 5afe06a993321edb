import { can } from "../../session/commands";
import { number } from "../../strings/format";
import { w } from "../../strings/witch-trial";
import type { Hand } from "./hand";
import type { State, Trial } from "./model";
import { openDeck } from "./numbers";
import { Tokens } from "./tokens";

const FLAME = "M12 1c1 6 8 8 8 15a8 7 0 0 1-16 0c0-3 2-5 4-7 0 3 1 4 2 4 2-4-1-8 2-12";
const VILLAGERS = 34;
const PACE = 19;

export const Flame = () => (
  <svg class="wt-flame" viewBox="0 0 24 24" aria-hidden="true">
    <path d={FLAME} />
  </svg>
);

/** Villagers against the firelight. Every so often one wears a hat, or holds up a torch or a pitchfork. */
function Crowd() {
  const villager = (_: unknown, index: number) => (
    <g key={index} transform={`translate(${index * PACE} ${24 + ((index * 7) % 9)})`}>
      <path d="M0 0a5.5 6 0 1 0 .01 0M-13 40V20q1-8 13-9 12 1 13 9v20z" />
      {index % 3 === 1 && <path d="M-9 4h18l-5-2-1-8h-6l-1 8z" />}
      {index % 5 === 0 && <path d="M9 16V-8H5v-10h1v8h3v-9h1.5v9h3v-8h1v10h-4v24z" />}
      {index % 5 === 3 && (
        <>
          <path d="M9 16V-7h2v23z" />
          <path class="wt-torch" d={FLAME} transform="translate(4.6 -17) scale(.45)" />
        </>
      )}
    </g>
  );
  return (
    <svg class="wt-crowd" viewBox="0 0 620 60" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {Array.from({ length: VILLAGERS }, villager)}
    </svg>
  );
}

function Pyres({ state }: { state: State }) {
  const pyre = (_: unknown, index: number) => (
    <span key={index}>
      <svg viewBox="0 0 24 30" aria-hidden="true">
        <path d="M12 3v20M3 28l18-6M3 22l18 6" />
      </svg>
      {index < state.executed && <Flame />}
    </span>
  );
  return (
    <div class="wt-pyres">
      <div>{Array.from({ length: state.executions_to_win }, pyre)}</div>
      <b>{w.executed(state.executed, state.executions_to_win)}</b>
    </div>
  );
}

/** The village square at night: how near each side is to winning, and the Mob with its Bias. */
export function Square({ table, hand }: { table: Trial; hand?: Hand }) {
  const { state } = table;
  const cards = (
    <>
      <b>{number(state.prosecution_deck)}</b> {w.cardsLeft(state.prosecution_deck)}
    </>
  );
  const takesToken = hand?.held?.free && hand.held.source !== null;
  return (
    <section class={`wt-square wt-heat-${state.executed} ${state.row.length ? "" : "wt-wide"}`} aria-label={w.mob}>
      <Crowd />
      <div class="wt-stakes">
        <p>
          <b>{number(state.witnesses_left)}</b> {w.witnessesLeft(state.witnesses_left)}
        </p>
        <Pyres state={state} />
        {hand && can(table, "draw-cards") ? (
          <button type="button" onClick={() => openDeck(table)}>
            {cards}
          </button>
        ) : (
          <p>{cards}</p>
        )}
      </div>
      {state.row.length > 0 && (
        <div class="wt-mob">
          <Tokens
            slots
            tokens={state.mob}
            names={state.bias_names}
            place={w.theMob}
            {...(!takesToken && hand?.from(null))}
          />
          <p>{w.mobHolds(state.mob.length)}</p>
          {takesToken && (
            <button type="button" class="wt-to-mob" onClick={() => hand.putOn(null)}>
              <span class="tag brass">{w.moveToMob}</span>
            </button>
          )}
        </div>
      )}
    </section>
  );
}

/** Every witness that the trial has room for: claimed, executed or still to come. */
export function Docket({ state }: { state: State }) {
  const entry = (_: unknown, index: number) => {
    const place = index + 1;
    const executed = state.summary.executions.some((execution) => execution.number === place);
    const fate = executed ? "executed" : place <= state.resolved ? "claimed" : "waiting";
    return (
      <li key={place} class={`wt-${fate}`}>
        <span class="unseen">{w.docketEntry(place, fate)}</span>
        {executed ? <Flame /> : <span aria-hidden="true">{number(place)}</span>}
      </li>
    );
  };
  return (
    <ol class="wt-docket" aria-label={w.docket}>
      {Array.from({ length: state.resolved + state.witnesses_left }, entry)}
    </ol>
  );
}
