import { useState } from "preact/hooks";
import { send } from "../../session/commands";
import { lazy } from "../../session/lazy";
import { nameOf } from "../../session/store";
import { w } from "../../strings/witch-trial";
import { passPhone } from "../../table/pass-phone";
import { Button, Choice, Stepper } from "../../ui/controls";
import { closeAfter, openSheet } from "../../ui/sheet";
import { SIDES, type Trial, witnessName } from "./model";
import { Row, WitnessCard } from "./row";

const RowEntry = lazy(async () => (await import("./entry")).RowEntry);
const WitnessEntry = lazy(async () => (await import("./entry")).WitnessEntry);

export const openRowEntry = (table: Trial) => openSheet(w.row, <RowEntry table={table} />);
export const openWitnessEntry = (table: Trial) => openSheet(w.keptWitness, <WitnessEntry table={table} />);

function Drawn({ table }: { table: Trial }) {
  const { drawn, favor: seat, bias_names } = table.state;
  return (
    <>
      <p class="muted small">{w.keepHint}</p>
      <div class="wt-drawn">
        {drawn?.map((card, index) => (
          <WitnessCard key={index} card={card} names={bias_names}>
            <Button
              kind="primary"
              label={w.keep(card.name ?? `${w.roles[card.role]}, ${w.status(card.status)}`)}
              onClick={() => closeAfter(send(table, "keep-witness", { index, seat }))}
            >
              {w.keep("")}
            </Button>
          </WitnessCard>
        ))}
      </div>
      <Row state={table.state} />
    </>
  );
}

/** Behind a tap even on the holder's own phone, which may be lying in the middle of the table. */
export function openDraw(table: Trial) {
  if (table.state.drawn) openSheet(w.drawTwo, <Drawn table={table} />, true);
  else passPhone<"witch-trial">(table, table.state.favor, (theirs) => <Drawn table={theirs} />);
}

export function openSkips(table: Trial) {
  const calls = table.state.row.map(
    (witness, skip) =>
      skip > 0 &&
      witness.can_call && (
        <Button key={witness.id} onClick={() => closeAfter(send(table, "call-witness", { skip }))}>
          {w.call(witnessName(witness))}{" "}
          <small>
            {w.status(witness.status)} · {w.bias(witness.bias.length)} · {w.skipCost(skip)}
          </small>
        </Button>
      ),
  );
  openSheet(w.skipAhead, calls);
}

/** Asked before resolving, because with app cards the next secret draw opens at once. */
export function askFavor(table: Trial) {
  openSheet(
    w.whoHasFavor,
    <>
      <p class="muted">{w.favorHint}</p>
      <div class="row">
        {SIDES.map((favor) => (
          <Button
            key={favor}
            kind={favor === table.state.favor ? "primary" : "plain"}
            onClick={() => closeAfter(send(table, "resolve-witness", { favor }))}
          >
            {nameOf(table, favor)} <small>{favor === table.state.favor ? w.keepsFavor : w.takesFavor}</small>
          </Button>
        ))}
      </div>
    </>,
  );
}

function Recording({ table, won }: { table: Trial; won: number }) {
  const { state } = table;
  const [winner, setWinner] = useState(won);
  const [favor, setFavor] = useState(state.favor);
  const [skip, setSkip] = useState(0);
  const sides = SIDES.map((seat) => [seat, nameOf(table, seat)] as const);
  const fateButton = (fate: keyof typeof w.fates) => {
    const executed = fate === "executed";
    return (
      <Button
        kind={executed ? "danger" : "primary"}
        icon={executed ? "flame" : "check"}
        onClick={() => closeAfter(send(table, "record-witness", { winner, executed, skip, favor }))}
      >
        {w.fates[fate]} {state.decisive.includes(fate) && <small>{w.endsTrial}</small>}
      </Button>
    );
  };
  return (
    <>
      {state.row.length > 0 && state.phase === "draw" && <p class="muted">{w.recordDropsRow}</p>}
      <Choice label={w.winner} options={sides} value={winner} onChange={setWinner} />
      <Choice label={w.nextFavor} options={sides} value={favor} onChange={setFavor} />
      {state.called === null && state.most_skips > 0 && (
        <Stepper
          label={w.skips(nameOf(table, state.favor))}
          min={0}
          max={state.most_skips}
          value={skip}
          onChange={setSkip}
        />
      )}
      <div class="row">
        {fateButton("claimed")}
        {fateButton("executed")}
      </div>
    </>
  );
}

export const openRecord = (table: Trial, winner: number) =>
  openSheet(w.record, <Recording table={table} won={winner} />);
