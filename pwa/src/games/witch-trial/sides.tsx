import { can, send } from "../../session/commands";
import { isPending } from "../../session/queue";
import { nameOf } from "../../session/store";
import { number } from "../../strings/format";
import { t } from "../../strings/shell";
import { w } from "../../strings/witch-trial";
import { Icon } from "../../ui/icons";
import { presenceOf } from "../../ui/seat";
import type { Trial } from "./model";

/** How much Influence turns the dial's ring once round. */
const FULL_TURN = 20;

function Side({ table, seat }: { table: Trial; seat: number }) {
  const { dials, claimed, favor } = table.state;
  const player = table.seats[seat];
  const name = nameOf(table, seat);
  const dial = dials[seat] ?? 0;
  return (
    <div class={`wt-side seat-${seat} ${favor === seat ? "wt-favored" : ""}`}>
      <p class="wt-dial" style={{ "--turn": dial / FULL_TURN }}>
        <span class="unseen">{w.dial(name)}: </span>
        <span translate={false} class={isPending(table, ({ state }) => state.dials[seat]) ? "pending" : ""}>
          {number(dial)}
        </span>
      </p>
      <p>
        {name !== t.sides[seat] && <small>{t.sides[seat]}</small>}
        <bdi translate={false}>{name}</bdi>
        <small>
          <span class="wt-claims">{w.claimed(claimed[seat] ?? 0)}</span>
          {player && presenceOf(player) === "offline" && <b class="bad"> {t.presence.offline}</b>}
        </small>
      </p>
    </div>
  );
}

/** Both sides' dials and claims, with the Judge's gavel leaning to whoever holds the favor. */
export function Sides({ table }: { table: Trial }) {
  const { favor } = table.state;
  const to = 1 - favor;
  const holder = nameOf(table, favor);
  const gavel = (
    <>
      <Icon name="gavel" />
      <small>{w.favor}</small>
    </>
  );
  return (
    <div class={`wt-sides wt-favor-${favor}`}>
      <Side table={table} seat={0} />
      {can(table, "give-favor") ? (
        <button
          type="button"
          class="wt-favor"
          aria-label={w.passFavor(holder, nameOf(table, to))}
          onClick={() => send(table, "give-favor", { to, prompt: null })}
        >
          {gavel}
        </button>
      ) : (
        <div class="wt-favor" role="img" aria-label={w.holdsFavor(holder)}>
          {gavel}
        </div>
      )}
      <Side table={table} seat={1} />
    </div>
  );
}
