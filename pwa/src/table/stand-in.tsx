import { useState } from "preact/hooks";
import type { View } from "../api/types";
import { standIn } from "../strings/stand-in";
import { Button } from "../ui/controls";
import { playsHere } from "./holder";
import { shortNameOf } from "./short-name";

export interface StandIn {
  /** Whether this phone makes that seat's moves now. */
  playsFor: (seat: number) => boolean;
  begin: (seat: number) => void;
}

/**
 * The server lets the Clerk move for anyone, but a Clerk who is playing too must not do so by accident. So the moves
 * of a player with their own phone appear only once the Clerk asks for them, and for as long as that player is awaited.
 */
export function useStandIn(table: View): StandIn {
  const [standingFor, setStandingFor] = useState<number>();
  const [awaited, ...others] = table.waiting;
  const active = standingFor === awaited && !others.length ? standingFor : undefined;
  if (active !== standingFor) setStandingFor(undefined);
  return {
    playsFor: (seat) => playsHere(table, seat) || (table.you.clerk && seat === active),
    begin: setStandingFor,
  };
}

export function StandInButton({ table, seat, onBegin }: { table: View; seat: number; onBegin: StandIn["begin"] }) {
  return (
    <Button kind="quiet" onClick={() => onBegin(seat)}>
      {standIn.playFor(shortNameOf(table, seat))}
    </Button>
  );
}
