import { useState } from "preact/hooks";
import type { Entry, View } from "../../api/types";
import { Loading } from "../../session/lazy";
import { liveTable } from "../../session/store";
import { computerSheetWords as words } from "../../strings/computer-sheets";
import { Choice } from "../../ui/controls";
import { useJournal } from "../story";
import { inWords } from "./talk";

/** Why each computer did what it did, from the first move to the last. */
export function Reasons() {
  const table: View = liveTable();
  const journal = useJournal(table);
  const computers = table.seats.filter((seat) => seat.computer);
  const [whose, setWhose] = useState(computers[0]?.seat ?? 0);
  if (!Array.isArray(journal)) return journal ? <p>{journal}</p> : <Loading />;
  const reasons = journal
    .filter((entry): entry is Entry<"computer-reasoned"> => entry.kind === "computer-reasoned")
    .filter((entry) => entry.data.seat === whose && !entry.undone);
  const options = computers.map(({ seat, name }) => [seat, name] as const);
  return (
    <>
      {computers.length > 1 && <Choice label={words.whose} options={options} value={whose} onChange={setWhose} />}
      {!reasons.length && <p class="muted">{words.noReasons}</p>}
      <ol class="journal">
        {reasons.map((entry) => (
          <li key={entry.id}>{inWords(table, entry)}</li>
        ))}
      </ol>
    </>
  );
}
