import { j } from "../../strings/jaccuse";
import { Countdown } from "../../table/countdown";
import { holderOf } from "../../table/holder";
import { shortNameOf } from "../../table/short-name";
import type { Game } from "./model";

export function Headline({ table }: { table: Game }) {
  const { inspector } = table.state;
  return (
    <div class={table.clock ? "ja-headline ja-timed" : "ja-headline"}>
      <h2 aria-live="polite">
        {inspector === holderOf(table) ? j.youInspect : j.inspects(shortNameOf(table, inspector))}
      </h2>
      <Countdown table={table} small />
    </div>
  );
}
