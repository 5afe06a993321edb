import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { Countdown } from "../../table/countdown";
import type { Game } from "./model";

export function Headline({ table }: { table: Game }) {
  const { inspector } = table.state;
  return (
    <div class="ja-headline">
      <h2 aria-live="polite">{inspector === table.you.seat ? j.youInspect : j.inspects(nameOf(table, inspector))}</h2>
      <Countdown table={table} small />
    </div>
  );
}
