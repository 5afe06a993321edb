import type { Schemas, View } from "../../api/types";

export type Member = Schemas["MemberView"];

export const hasTeams = ({ options }: View) => "teams" in options && options.teams;

// A view that an earlier release left on this phone has no `members`.
export const membersOf = (table: Pick<View, "seats">) => table.seats.flatMap((seat) => seat.members ?? []);

export const memberOf = (table: View, id: number | null | undefined) => membersOf(table).find((each) => each.id === id);

/** The person who holds this phone, at a table with teams. */
export const ownMember = (table: View) => memberOf(table, table.you.member);
