import type { View } from "../../api/types";
import { change } from "../../session/commands";
import { liveTable } from "../../session/store";
import { computerSheetWords as words } from "../../strings/computer-sheets";
import { Button } from "../../ui/controls";
import { closeAfter } from "../../ui/sheet";
import { LevelChoice, manner, PaceChoice } from "./manner";

/** The options that a table has to change before a computer can sit at it. */
function lacking(table: View): { cards?: "app"; board?: "app" } {
  const boxBoard = table.game === "blind-justice" && table.options.board !== "app" && !table.options.trials_each;
  return { ...(table.options.cards !== "app" && { cards: "app" }), ...(boxBoard && { board: "app" }) };
}

const isSuited = (table: View) => !Object.keys(lacking(table)).length;

/** In the lobby the options can still be changed to suit. */
export const couldSeatComputer = (table: View) =>
  table.status === "lobby" || (table.status === "playing" && isSuited(table));

const suit = async (table: View) => isSuited(table) || change(table, "options", { options: lacking(table) }, "PATCH");

function Choices({ table }: { table: View }) {
  const { cards, board } = lacking(table);
  return (
    <>
      <LevelChoice />
      <PaceChoice />
      <p class="muted small">{words.fairPlay}</p>
      {(cards || board) && (
        <p class="card">{[cards && words.switchesCards, board && words.switchesBoard].filter(Boolean).join(" ")}</p>
      )}
    </>
  );
}

export function AddComputer() {
  const table: View = liveTable();
  const add = async () => (await suit(table)) && closeAfter(change(table, "computers", manner()));
  return (
    <>
      <Choices table={table} />
      <Button kind="primary" icon="robot" onClick={add}>
        {manner().level === "easy" ? words.addEasy : words.addSharp}
      </Button>
    </>
  );
}

/** `fate` says what becomes of the phones that hold the seat. */
export function GiveSeat({ seat, fate }: { seat: number; fate: string }) {
  const table: View = liveTable();
  const free = async () => !table.seats[seat]?.claimed || change(table, `seats/${seat}/free`);
  const give = async () =>
    (await suit(table)) && (await free()) && closeAfter(change(table, `seats/${seat}/computer`, manner()));
  return (
    <>
      <p>
        {words.letPlayText} {fate}
      </p>
      <Choices table={table} />
      <Button kind="primary" icon="robot" onClick={give}>
        {words.letPlay}
      </Button>
    </>
  );
}
