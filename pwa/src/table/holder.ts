import { effect, signal } from "@preact/signals";
import type { View } from "../api/types";
import { covered } from "../ui/sheet";

/** The seat that has said "I'm …" behind the cover that is up. */
const handedTo = signal<number | null>(null);

effect(() => {
  if (!covered.value) handedTo.value = null;
});

export function handTo(seat: number | null) {
  handedTo.value = seat;
}

/** Whether neither a phone nor a computer plays that seat. */
export const isVacant = (seat: View["seats"][number] | undefined) => !seat?.claimed && !seat?.computer;

/** Whether this is the Clerk's phone and that seat has none, so that it sees its cards here. */
export const sharesPhone = (table: View, seat: number) => table.you.clerk && isVacant(table.seats[seat]);

/** Whether that seat plays from this phone, as its owner or by sharing it. */
export const playsHere = (table: View, seat: number) => seat === table.you.seat || sharesPhone(table, seat);

/** Whether others handle this phone, so that not even its owner's secrets may lie open on it. */
export const goesRound = (table: View) => table.seats.some(({ seat, left }) => !left && sharesPhone(table, seat));

/**
 * Who is looking at this phone: its owner if nobody shares it, or else the player it was passed to. Null while it
 * lies in the middle. A secret is drawn only for this seat.
 */
export const holderOf = (table: View): number | null => handedTo.value ?? (goesRound(table) ? null : table.you.seat);
