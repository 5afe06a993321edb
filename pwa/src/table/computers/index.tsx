import type { View } from "../../api/types";
import { lazy, onDemand } from "../../session/lazy";
import { computerWords as words } from "../../strings/computers";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";

// Only tables with computers fetch these.
const AddComputer = lazy(async () => (await import("./seating")).AddComputer);
const Reasons = lazy(async () => (await import("./reasons")).Reasons);
const talk = onDemand(() => import("./talk"));

const hasComputers = (table: View) => table.seats.some((seat) => seat.computer);

/** Witch Trial's cards are played on the table. */
export const computersPlay = (table: View) => table.game !== "witch-trial";

export function AddComputerButton() {
  return (
    <Button icon="robot" onClick={() => openSheet(words.add, <AddComputer />)}>
      {words.add}
    </Button>
  );
}

/** What a computer said with the latest move. */
export function ComputerLine({ table }: { table: View }) {
  const Line = hasComputers(table) ? talk()?.Line : undefined;
  return Line ? <Line table={table} /> : null;
}

export function ReasonsButton({ table }: { table: View }) {
  if (!hasComputers(table)) return null;
  return (
    <Button icon="robot" onClick={() => openSheet(words.reasons, <Reasons />, { tall: true })}>
      {words.reasons}
    </Button>
  );
}
