import { useState } from "preact/hooks";
import { can, send } from "../../session/commands";
import type { StandIn } from "../../table/stand-in";
import type { Place, Trial } from "./model";

interface Held {
  bias: number;
  source: Place;
  /** Moved by a card's effect, rather than swayed. */
  free: boolean;
}

export type Hand = ReturnType<typeof useHand>;

/** The token that this phone has picked up. Nothing is sent until it is put down somewhere. */
export function useHand(table: Trial, { playsFor }: StandIn) {
  const { mob, row, phase, resolved, winner } = table.state;
  // The winner pays unless they say otherwise, even when no sway can be paid for.
  const payer = winner !== null && playsFor(winner) && can(table, "resolve-witness", winner) ? winner : null;
  // A token picked up as a sway must not turn into a free move because another phone moved the trial on.
  const moment = `${resolved} ${phase} ${payer}`;
  const [picked, setPicked] = useState<Held & { moment: string }>();
  const lying = picked?.source === null ? mob : row.find(({ id }) => id === picked?.source)?.bias;
  const held = picked?.moment === moment && lying?.includes(picked.bias) ? picked : undefined;
  const putBack = () => setPicked(undefined);
  // Or an Undo would put it back in the hand.
  if (picked && !held) putBack();
  return {
    held,
    /** The side whose Influence this phone may spend. */
    payer,
    putBack,
    setFree: (free: boolean) => setPicked(held && { ...held, free }),
    /** The props that make a place's tokens ones to pick up. */
    from: (source: Place) => ({
      held: held?.source === source ? held.bias : undefined,
      onPick: can(table, "move-bias")
        ? (bias: number) => setPicked({ bias, source, moment, free: held?.free ?? payer === null })
        : undefined,
    }),
    async putOn(target: Place) {
      if (!held) return;
      const { bias, source, free } = held;
      const sent =
        free || target === null
          ? send(table, "move-bias", { bias, source, target, prompt: null })
          : send(table, "sway", { seat: payer, bias, source, target });
      if (await sent) putBack();
    },
  };
}
