import { lazy } from "../../../session/lazy";
import { w } from "../../../strings/blind-justice-ways";
import { openQuestion } from "../../../table/question";
import { Button } from "../../../ui/controls";
import type { Game } from "../model";

const Record = lazy(async () => (await import("./record")).Record);

export function PrintResult({ table }: { table: Game }) {
  if (!table.state.short_game || table.you.display) return null;
  return (
    <Button icon="journal" onClick={() => openQuestion(table, w.recordTitle, <Record table={table} />, { tall: true })}>
      {w.record}
    </Button>
  );
}
