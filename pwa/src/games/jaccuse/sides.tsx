import { j } from "../../strings/jaccuse";
import { Button } from "../../ui/controls";
import { type Game, type Prospect, type Side, shortNamesOf } from "./model";
import { Deed } from "./pieces";

const SIDES: Side[] = ["left", "right"];

/** The Inspector's pick between the two seats that are across. */
export function Sides({ table, cards, onPick }: { table: Game; cards: Prospect[]; onPick: (side: Side) => unknown }) {
  const button = (side: Side, place: number) => {
    const receivers = cards.flatMap(({ across }) => across[place] ?? []);
    return (
      <Button key={side} kind="primary" onClick={() => onPick(side)}>
        <Deed what={j.passTo(shortNamesOf(table, receivers))} note={j.sides[side]} />
      </Button>
    );
  };
  return <div class="row">{SIDES.map(button)}</div>;
}
