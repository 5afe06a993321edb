import { send } from "../../session/commands";
import { r } from "../../strings/blind-justice-room";
import { money } from "../../strings/format";
import { draftKey, Move, openQuestion } from "../../table/question";
import { Button } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { doubtOf, ifMeant } from "./doubts";
import type { Game, Trial } from "./model";
import { Secrets } from "./scene";

const AWARD_STEP = 1000;

function DemandSheet({ table, trial }: { table: Game; trial: Trial }) {
  const ask = (demand: number) =>
    ifMeant("payment", demand, () => closeAfter(send(table, "start-jury", { seat: trial.attorney, demand })));
  return (
    <>
      <Secrets table={table} trial={trial} />
      <AmountPad thousandsOnly doubt={doubtOf("payment")} draft={draftKey(table, "demand")}>
        {(amount) => (
          <Button kind="primary" icon="clock" disabled={!amount} onClick={() => ask(amount ?? 0)}>
            {r.askAndStart(amount)}
          </Button>
        )}
      </AmountPad>
    </>
  );
}

export function AskForSum({ table, trial }: { table: Game; trial: Trial }) {
  const open = () => openQuestion(table, r.demand, <DemandSheet table={table} trial={trial} />);
  return (
    <Move table={table} command="start-jury" seat={trial.attorney} onClick={open}>
      {r.askForSum}
    </Move>
  );
}

/** Nothing, a half or all of the demand. The half is rounded down to a sum that a jury can award. */
export function QuickTenders({ demand, onTender }: { demand: number; onTender: (amount: number) => void }) {
  const half = Math.floor(demand / 2 / AWARD_STEP) * AWARD_STEP;
  const quick = (word: string, amount: number) => (
    <Button onClick={() => onTender(amount)}>
      {word} <small>{money(amount)}</small>
    </Button>
  );
  return (
    <div class="row bj-minor bj-figures bj-quick">
      {quick(r.nothing, 0)}
      {half > 0 && quick(r.half, half)}
      {quick(r.all, demand)}
    </div>
  );
}
