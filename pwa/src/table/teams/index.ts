import type { View } from "../../api/types";
import { lazy } from "../../session/lazy";

// Only tables with teams fetch these.
export const TeamJoin = lazy(async () => (await import("./screens")).TeamJoin);
export const Team = lazy(async () => (await import("./screens")).Team);
export const TeamTools = lazy(async () => (await import("./screens")).TeamTools);
export const Gathering = lazy(async () => (await import("./screens")).Gathering);

export const mayRemoveFirm = async (seat: View["seats"][number]) =>
  !seat.members?.length || (await import("./screens")).confirmRemoval(seat);

export { hasTeams, ownMember } from "./members";
