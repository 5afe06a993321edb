import type { ComponentChildren } from "preact";
import type { View } from "../api/types";
import { change } from "../session/commands";
import { pendingSentence } from "../session/queue";
import { nameOf, view } from "../session/store";
import { t } from "../strings/shell";
import { Button, IconButton } from "../ui/controls";
import { Actions } from "../ui/page";
import { ComputerLine } from "./computers";
import { openStory } from "./on-demand";
import { useNarrator } from "./wording";

function Latest({ table }: { table: View }) {
  const narrate = useNarrator(table);
  const pending = pendingSentence();
  return (
    <span key={pending ?? table.version} class={pending ? "pending" : ""}>
      {pending ?? narrate(table.latest)}
    </span>
  );
}

/** What just happened, with Undo, above the actions that are legal now. */
export function Dock({ children }: { children?: ComponentChildren }) {
  const table = view.value;
  if (!table) return null;
  const travel = (direction: string) => () => change(table, direction, { version: table.version });
  return (
    <Actions>
      <ComputerLine table={table} />
      <div class="record">
        <button type="button" class="latest" onClick={openStory}>
          <span class="unseen">{t.journal}: </span>
          <Latest table={table} />
        </button>
        {table.you.clerk && table.can_redo && <IconButton icon="redo" label={t.redo} onClick={travel("redo")} />}
        {table.you.clerk && (
          <Button kind="quiet" icon="undo" disabled={!table.can_undo} onClick={travel("undo")}>
            {t.undo}
          </Button>
        )}
      </div>
      {children}
    </Actions>
  );
}

/** For a dock with nothing to do. */
export function Waiting({ table }: { table: View }) {
  if (!table.waiting.length) return null;
  return <p class="waiting muted">{t.waitingFor(table.waiting.map((seat) => nameOf(table, seat)))}</p>;
}
