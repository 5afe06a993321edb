import type { View } from "../api/types";
import { computerWords } from "../strings/computers";
import { initial } from "../strings/format";
import { t } from "../strings/shell";

type Seat = View["seats"][number];

export const SEAT_COLOURS = 8;

export function presenceOf(seat: Seat): keyof typeof t.presence {
  if (seat.left) return "left";
  return seat.claimed ? (seat.online ? "online" : "offline") : "none";
}

/**
 * A player's initial on their colour. A filled dot marks a phone that is online, and a cross one that isn't.
 * A computer's is square, with an aerial.
 */
export function Avatar({ seat }: { seat: Seat | undefined }) {
  if (!seat) return null;
  const presence = presenceOf(seat);
  return (
    <span
      class={`avatar seat-${seat.seat % SEAT_COLOURS} ${presence} ${seat.computer ? "computer" : ""}`}
      role="img"
      aria-label={seat.computer ? computerWords.kinds[seat.computer] : t.presence[presence]}
      data-initial={initial(seat.name)}
    />
  );
}

/** The avatar and the name, with "Offline" in words where the table should know. */
export function Who({ table, seat }: { table: View; seat: number }) {
  const player = table.seats[seat];
  return (
    <span class="who">
      <Avatar seat={player} />
      <bdi translate={false}>{player?.name}</bdi>
      {seat === table.you.seat && <span class="tag">{t.you}</span>}
      {player?.computer && (
        <span class="tag computer" aria-hidden="true">
          {computerWords.tag}
        </span>
      )}
      {player && presenceOf(player) === "offline" && (
        <span class="tag bad" aria-hidden="true">
          {t.presence.offline}
        </span>
      )}
    </span>
  );
}
