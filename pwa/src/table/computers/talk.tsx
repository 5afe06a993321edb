import "./talk.css";
import type { Entry, View } from "../../api/types";
import { nameOf } from "../../session/store";
import { remarkWords } from "../../strings/computer-remarks";
import { computerSheetWords as words } from "../../strings/computer-sheets";
import { Avatar } from "../../ui/seat";

type Remark = Entry<"computer-said" | "computer-reasoned">;

/** Empty for one that can't be worded: an imported journal can hold anything. */
export function inWords(table: View, { step, data }: Remark): string {
  try {
    return remarkWords({ kind: data.remark, data: data.facts }, (seat) => nameOf(table, seat), step);
  } catch {
    return "";
  }
}

export function Line({ table }: { table: View }) {
  const said = table.latest.find((entry): entry is Entry<"computer-said"> => entry.kind === "computer-said");
  const line = said && inWords(table, said);
  if (!line) return null;
  const awaited = table.waiting.some((seat) => seat === table.you.seat);
  return (
    <div key={said.id} class={awaited ? "computer-line gives-way" : "computer-line"}>
      <Avatar seat={table.seats[said.data.seat]} />
      <p>
        <span class="unseen">{words.says(nameOf(table, said.data.seat))} </span>
        {words.quoted(line)}
      </p>
    </div>
  );
}
