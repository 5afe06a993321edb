import { j } from "../../strings/jaccuse";
import { Button } from "../../ui/controls";
import { type Game, namesOf, type Prospect, type Side } from "./model";

const SIDES: Side[] = ["left", "right"];

/** The Inspector's pick between the two seats that are across. */
export function Sides({ table, cards, onPick }: { table: Game; cards: Prospect[]; onPick: (side: Side) => unknown }) {
  return (
    <div class="row">
      {SIDES.map((side, place) => (
        <Button key={side} kind="primary" onClick={() => onPick(side)}>
          {j.passTo(
            namesOf(
              table,
              cards.flatMap(({ across }) => across[place] ?? []),
            ),
          )}{" "}
          <small>{j.sides[side]}</small>
        </Button>
      ))}
    </div>
  );
}
