import { useState } from "preact/hooks";
import { lazy } from "../../session/lazy";
import { liveTable } from "../../session/store";
import { w } from "../../strings/witch-trial";
import { passPhone } from "../../table/pass-phone";
import { Move, openQuestion } from "../../table/question";
import { shortNameOf } from "../../table/short-name";
import { Choice, Stepper } from "../../ui/controls";
import { warningOfFate } from "./ending";
import { type Fate, SIDES, type Trial, witnessName } from "./model";
import { Row, WitnessCard } from "./row";

const RowEntry = lazy(async () => (await import("./entry")).RowEntry);
const WitnessEntry = lazy(async () => (await import("./entry")).WitnessEntry);

export const openRowEntry = (table: Trial) => openQuestion(table, w.row, <RowEntry table={table} />, { tall: true });
export const openWitnessEntry = (table: Trial) => openQuestion(table, w.keptWitness, <WitnessEntry table={table} />);

function Drawn({ table }: { table: Trial }) {
  const { drawn, favor, bias_names } = table.state;
  return (
    <>
      <p class="muted small">{w.keepHint}</p>
      <div class="wt-drawn">
        {drawn?.map((card, index) => (
          <WitnessCard key={index} card={card} names={bias_names}>
            <Move
              table={table}
              command="keep-witness"
              seat={favor}
              fields={{ index }}
              kind="primary"
              label={w.keep(card.name ?? `${w.roles[card.role]}, ${w.status(card.status)}`)}
            >
              {w.keepThis}
            </Move>
          </WitnessCard>
        ))}
      </div>
      <Row state={liveTable<"witch-trial">().state} />
    </>
  );
}

/** Behind a tap even on the holder's own phone, which may be lying in the middle of the table. */
export const openDraw = (table: Trial) =>
  passPhone<"witch-trial">(table, table.state.favor, (theirs) => <Drawn table={theirs} />);

function Skips() {
  const table = liveTable<"witch-trial">();
  return table.state.row.map(
    (witness, skip) =>
      skip > 0 &&
      witness.can_call && (
        <Move key={witness.id} table={table} command="call-witness" seat={table.state.favor} fields={{ skip }}>
          {w.call(witnessName(witness))}{" "}
          <small>
            {w.status(witness.status)} · {w.bias(witness.bias.length)} · {w.skipCost(skip)}
          </small>
        </Move>
      ),
  );
}

export const openSkips = (table: Trial) => openQuestion(table, w.skipAhead, <Skips />);

/** The gavel and a card's effect leave the prompt as it is, but change what these sheets' buttons would do. */
const whileUnchanged = ({ prompt, state }: Trial) => ({
  while: (now: Trial) =>
    now.prompt === prompt &&
    now.state.favor === state.favor &&
    (now.state.warning === "condemned") === (state.warning === "condemned"),
});

/** Asked before resolving, because with app cards the next secret draw opens at once. */
export function askFavor(table: Trial, winner: number) {
  const answer = (favor: number) => {
    const keeps = favor === table.state.favor;
    return (
      <Move
        key={favor}
        table={table}
        command="resolve-witness"
        seat={winner}
        fields={{ favor }}
        kind={keeps ? "primary" : "plain"}
      >
        {shortNameOf(table, favor)} <small>{keeps ? w.keepsFavor : w.takesFavor}</small>
      </Move>
    );
  };
  const question = (
    <>
      <p class="muted">{w.favorHint}</p>
      <div class="row wt-favor-holders">{SIDES.map(answer)}</div>
    </>
  );
  openQuestion(table, w.whoHasFavor, question, whileUnchanged(table));
}

function Recording({ table, won }: { table: Trial; won: number }) {
  const { state } = table;
  const [winner, setWinner] = useState(won);
  const [favor, setFavor] = useState(state.favor);
  const [call, setCall] = useState({ caller: state.callers[0]?.seat, skip: 0 });
  const sides = SIDES.map((seat) => [seat, shortNameOf(table, seat)] as const);
  const fateButton = (fate: Fate) => {
    const executed = fate === "executed";
    const warning = warningOfFate(table, fate);
    return (
      <Move
        table={table}
        command="record-witness"
        fields={{ winner, executed, favor, ...call }}
        warning={warning}
        kind={executed ? "danger" : "primary"}
        icon={executed ? "flame" : "check"}
      >
        {w.fates[fate]} {warning && <small>{w.endsTrial}</small>}
      </Move>
    );
  };
  return (
    <>
      {state.row.length > 0 && state.phase === "draw" && <p class="muted">{w.recordDropsRow}</p>}
      <Choice label={w.winner} options={sides} value={winner} onChange={setWinner} />
      <Choice label={w.nextFavor} options={sides} value={favor} onChange={setFavor} />
      {state.callers
        .filter(({ most_skips }) => most_skips > 0)
        .map(({ seat, most_skips }) => (
          <Stepper
            key={seat}
            label={w.skips(shortNameOf(table, seat))}
            min={0}
            max={most_skips}
            value={seat === call.caller ? call.skip : 0}
            onChange={(skip) => setCall({ caller: seat, skip })}
          />
        ))}
      <div class="row">
        {fateButton("claimed")}
        {fateButton("executed")}
      </div>
    </>
  );
}

export const openRecord = (table: Trial, winner: number) =>
  openQuestion(table, w.record, <Recording table={table} won={winner} />, whileUnchanged(table));
