import { can } from "../../session/commands";
import { number } from "../../strings/format";
import { w } from "../../strings/witch-trial";
import { Dock } from "../../table/dock";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Stage } from "../../ui/page";
import type { State, Trial } from "./model";
import { openRowEntry } from "./sheets";

const STEPS = Object.keys(w.steps) as State["setup_steps"];

export function Steps({ state }: { state: State }) {
  const step = (id: (typeof STEPS)[number], place: number) => {
    const [title, task] = w.steps[id];
    // The Case cards are always real ones.
    const done = id !== "4e" && !state.setup_steps.includes(id) && w.doneByApp[id];
    return (
      <li key={id} class={done ? "wt-done" : ""}>
        <span>{number(place + 1)}</span>
        <div>
          <h3>{title}</h3>
          {done ? (
            <p class="good">
              <Icon name="check" /> {done}
            </p>
          ) : (
            <p>{task}</p>
          )}
        </div>
      </li>
    );
  };
  return <ol class="wt-steps card">{STEPS.map(step)}</ol>;
}

export function Setup({ table, onBegin }: { table: Trial; onBegin: () => void }) {
  return (
    <>
      <Stage>
        <h2 class="headline">{w.setup}</h2>
        <Steps state={table.state} />
        <p class="muted small centred">{w.cardPlay}</p>
      </Stage>
      <Dock>
        {can(table, "set-row") ? (
          <div class="stack">
            <Button onClick={onBegin}>
              {w.rowOnTable} <small>{w.rowOnTableHint}</small>
            </Button>
            <Button kind="primary" onClick={() => openRowEntry(table)}>
              {w.rowInApp} <small>{w.rowInAppHint}</small>
            </Button>
          </div>
        ) : (
          <Button kind="primary" icon="gavel" onClick={onBegin}>
            {w.begin}
          </Button>
        )}
      </Dock>
    </>
  );
}
