import "./room.css";
import { isPending } from "../../session/queue";
import { nameOf } from "../../session/store";
import { r } from "../../strings/blind-justice-room";
import { number } from "../../strings/format";
import { memberOf } from "../../table/teams/members";
import type { Game, Trial } from "./model";
import { bandsOf } from "./vote-bands";

interface Props {
  table: Game;
  trial: Trial;
}

const MOST_BANDS = 5;

const ownTender = ({ state, you }: Game) =>
  state.trial?.room?.ballots.find((ballot) => ballot.member === you.member)?.amount;

/** How many of those firms' people have tendered, and how many may. */
function turnoutOf({ table, trial }: Props, seats: number[]): [heard: number, size: number] {
  const jurors = seats
    .flatMap((seat) => table.seats[seat]?.members ?? [])
    .filter((one) => one.claimed && !one.sits_out);
  return [jurors.filter(({ id }) => trial.room?.ballots.some(({ member }) => member === id)).length, jurors.length];
}

export function Attorney({ table, trial }: Props) {
  const attorney = memberOf(table, trial.room?.attorney);
  if (!attorney) return null;
  const own = attorney.id === table.you.member;
  return (
    <p class={`bj-attorney ${own ? "bj-own" : ""}`} role="status">
      {r.pleadsFor(own ? null : attorney.name, nameOf(table, trial.attorney))}
    </p>
  );
}

export function Demand({ table, trial }: Props) {
  if (!trial.demand) return null;
  const name = memberOf(table, trial.room?.attorney)?.name ?? nameOf(table, trial.attorney);
  return <p class="bj-demand must-see">{r.asks(name, trial.demand)}</p>;
}

export function FirmTurnout({ seat, ...props }: Props & { seat: number }) {
  const [heard, size] = turnoutOf(props, [seat]);
  return size ? <small class="muted">{r.share(heard, size)}</small> : null;
}

export function Turnout({ table, trial }: Props) {
  const [heard, size] = turnoutOf(
    { table, trial },
    trial.jurors.map(({ seat }) => seat),
  );
  if (!size) return null;
  const own = ownTender(table);
  return (
    <p class="bj-turnout">
      <progress value={heard} max={size} aria-label={r.turnout(heard, size)} />
      <span>{r.turnout(heard, size)}</span>
      {own !== undefined && <b class={isPending(table, ownTender) ? "pending" : ""}>{r.yours(own)}</b>}
    </p>
  );
}

/** A dot for each person, in their firm's colour and without their name. */
export function Votes({ table, trial }: Props) {
  const ballots = [...(trial.room?.ballots ?? [])].sort((one, other) => one.seat - other.seat);
  if (!ballots.length) return null;
  return (
    <section class="bj-votes card" aria-label={r.votes}>
      <h3 class="label">{r.votes}</h3>
      <ul>
        {bandsOf(ballots, MOST_BANDS).map((band) => (
          <li key={band.low}>
            <span>{r.band(band.low, band.high)}</span>
            <span>
              {band.ballots.map(({ member, seat }) => (
                <i key={member} class={`seat-${seat}`} />
              ))}
            </span>
            <b>{number(band.ballots.length)}</b>
          </li>
        ))}
      </ul>
      <p>
        {trial.jurors.map(
          ({ seat, tender }) =>
            tender !== null && (
              <span key={seat}>
                <i class={`seat-${seat}`} />
                {r.firmsFigure(nameOf(table, seat), tender)}
              </span>
            ),
        )}
      </p>
    </section>
  );
}
