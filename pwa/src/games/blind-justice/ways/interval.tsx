import type { ComponentChildren } from "preact";
import type { Schemas } from "../../../api/types";
import { nameOf } from "../../../session/store";
import { s } from "../../../strings/blind-justice";
import { w } from "../../../strings/blind-justice-ways";
import { holderOf } from "../../../table/holder";
import { Icon } from "../../../ui/icons";
import { Who } from "../../../ui/seat";
import { firmsOf, type Game } from "../model";
import { Reveal } from "../reveal";

type ShortGame = Schemas["BlindJusticeShortGameView"];

/** The board shows a roll itself. */
export const hasNews = ({ state: { reveal } }: Game) => Boolean(reveal && !reveal.die);

/** Between trials: the latest reveal or else `children`, and whose move it is. */
export function Interval({ table, children }: { table: Game; children?: ComponentChildren }) {
  const { turn, extra_turn, turn_in_hand, board } = table.state;
  const [name, open] = [nameOf(table, turn), board?.open_space?.kind];
  const doing = open && (open === "chance" ? w.drawing(name) : w.choosing(name));
  return (
    <>
      {hasNews(table) ? <Reveal table={table} /> : children}
      <h2 class="must-see">
        <span>{doing ?? s.move(turn === holderOf(table) ? null : name)}</span>
        {extra_turn && !open && <span class="tag brass">{s.extraTurn}</span>}
        {turn_in_hand && <span class="tag brass">{s.turnInHand}</span>}
      </h2>
    </>
  );
}

function caseCount(table: Game, { trials_each, tried }: ShortGame) {
  const done = tried.reduce((sum, cases) => sum + cases, 0);
  const left = firmsOf(table).reduce((sum, { seat }) => sum + trials_each - (tried[seat] ?? 0), 0);
  return w.caseOf(done + 1, done + left);
}

/** How far a short game has come. The firms' cards say the same in words. */
export function Docket({ table, game }: { table: Game; game: ShortGame }) {
  return (
    <div class="bj-docket">
      <Icon name="scales" />
      <p class="bj-sum">{caseCount(table, game)}</p>
      <ul aria-hidden="true">
        {firmsOf(table).map(({ seat }) => (
          <li key={seat}>
            <Who table={table} seat={seat} />
            <span>
              {Array.from({ length: game.trials_each }, (_, place) => (
                <i key={place} class={place < (game.tried[seat] ?? 0) ? "bj-tried" : ""} />
              ))}
            </span>
          </li>
        ))}
      </ul>
      <p>{w.richestWins}</p>
    </div>
  );
}
