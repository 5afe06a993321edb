import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { Countdown } from "../../table/countdown";
import { draftKey, openQuestion } from "../../table/question";
import { ownMember } from "../../table/teams/members";
import { Button } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { tender } from "./at-once";
import { QuickTenders } from "./demand";
import { doubtOf, ifMeant } from "./doubts";
import { type Game, live } from "./model";

const tendererAt = (table: Game, seat: number) =>
  (seat === table.you.seat && ownMember(table)?.name) || nameOf(table, seat);

export const giveFigure = (table: Game, seat: number, amount: number) =>
  tender(table, { seat, amount }, s.tenders(tendererAt(table, seat), amount));

/** It keeps its place when the clock stops, so that the keys below it stay where they are. */
function JuryClock() {
  const table = live();
  const { phase, trial } = table.state;
  return (
    <div class="bj-clock">
      <Countdown table={table} small />
      {phase === "verdict" && trial?.decided_by && <p class="muted small">{s.decidedBy[trial.decided_by]}</p>}
    </div>
  );
}

function TenderSheet({ table, seat }: { table: Game; seat: number }) {
  const demand = table.state.trial?.demand;
  const give = (amount: number) =>
    ifMeant("payment", amount, () => {
      giveFigure(table, seat, amount);
      void closeAfter(Promise.resolve(true));
    });
  return (
    <>
      <JuryClock />
      {demand && seat !== table.you.seat && <QuickTenders demand={demand} onTender={give} />}
      <AmountPad thousandsOnly doubt={doubtOf("payment")} draft={draftKey(table, `tender:${seat}`)}>
        {(amount) => (
          <div class="row bj-amounts">
            <Button onClick={() => give(0)}>{s.defense}</Button>
            <Button kind="primary" disabled={amount === null} onClick={() => give(amount ?? 0)}>
              {s.tender(amount)}
            </Button>
          </div>
        )}
      </AmountPad>
    </>
  );
}

export const openTender = (table: Game, seat: number) =>
  openQuestion(table, s.figureOf(tendererAt(table, seat)), <TenderSheet table={table} seat={seat} />, {
    while: (now) => now.prompt === table.prompt && can(now, "tender", seat),
  });

/** What the jury said aloud. */
function AwardSheet({ table }: { table: Game }) {
  const attorney = table.state.turn;
  const record = (amount: number) => send(live(), "record-award", { amount });
  const accept = async (amount: number) => {
    const decided = await record(amount);
    return decided && send(decided, "accept-verdict", { seat: attorney });
  };
  const doing = (deed: typeof record, amount: number | null) => ({
    disabled: amount === null,
    onClick: () => ifMeant("payment", amount ?? 0, () => closeAfter(deed(amount ?? 0))),
  });
  return (
    <>
      {table.clock && <JuryClock />}
      <AmountPad thousandsOnly doubt={doubtOf("payment")} draft={draftKey(table, "award")}>
        {(amount) => (
          <>
            <div class="row bj-amounts">
              <Button {...doing(record, 0)}>{s.defense}</Button>
              <Button {...doing(record, amount)}>{s.award(amount)}</Button>
            </div>
            <Button kind="primary" {...doing(accept, amount)}>
              {s.accepts(nameOf(table, attorney), amount)}
            </Button>
          </>
        )}
      </AmountPad>
    </>
  );
}

/** It outlives the buzzer, since the award can be entered until the attorney decides. */
export const openAward = (table: Game) =>
  openQuestion(table, s.juryAward, <AwardSheet table={table} />, {
    while: (now) => now.state.turn_number === table.state.turn_number && can(now, "record-award"),
  });
