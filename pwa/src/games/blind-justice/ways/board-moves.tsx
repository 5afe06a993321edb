import { can, send } from "../../../session/commands";
import { nameOf } from "../../../session/store";
import { s } from "../../../strings/blind-justice";
import { w } from "../../../strings/blind-justice-ways";
import { Move, openQuestion } from "../../../table/question";
import { shortNameOf } from "../../../table/short-name";
import { closeAfter } from "../../../ui/sheet";
import { firmsOf, type Game } from "../model";
import { ChanceSheet } from "../move-sheets";

interface Props {
  table: Game;
  seat: number;
}

const hearChance = (mover: Props) => openQuestion(mover.table, s.chance, <ChanceSheet {...mover} />);

function Defendants({ table, seat, amount }: Props & { amount: number }) {
  const suable = firmsOf(table).filter((firm) => firm.suable && firm.seat !== seat);
  return (
    <>
      <p class="small centred">{suable.length ? w.whoIsSued(amount) : s.nobodyToSue}</p>
      <div class="row bj-spaces">
        {suable.map(({ seat: defendant }) => (
          <Move
            key={defendant}
            table={table}
            seat={seat}
            command="settle"
            fields={{ defendant }}
            class="bj-settlement-space bj-two-lines"
          >
            {w.sue(shortNameOf(table, defendant))}
          </Move>
        ))}
        <Move table={table} seat={seat} command="end-turn">
          {s.endTurn}
        </Move>
      </div>
    </>
  );
}

/** On the app's board: the roll, and whatever its space still has to ask. */
export function BoardMoves(mover: Props) {
  const { table, seat } = mover;
  const space = table.state.board?.open_space;
  if (space?.amount) return <Defendants {...mover} amount={space.amount} />;
  if (space) {
    return (
      <Move {...mover} command="chance" kind="primary" icon="cards" onClick={() => hearChance(mover)}>
        {w.enterCard}
      </Move>
    );
  }
  const roll = async () => {
    const rolling = send(table, "roll-die", { seat });
    await closeAfter(rolling);
    const next = await rolling;
    if (next?.state.board?.open_space?.kind === "chance") hearChance({ table: next, seat });
  };
  const level = table.state.firms[seat]?.level ?? "district";
  const atTheDoor = can(table, "advance", seat);
  return (
    <>
      <Move {...mover} command="advance" class="bj-advance" icon="up">
        {s.enter(level)} <small>{level === "district" ? w.thenRoll : w.wins}</small>
      </Move>
      <Move
        {...mover}
        command="roll-die"
        kind={atTheDoor ? "plain" : "primary"}
        icon="die"
        class="bj-two-lines"
        onClick={roll}
      >
        {atTheDoor ? w.stayAndRoll : seat === table.you.seat ? w.roll : w.rollFor(nameOf(table, seat))}
      </Move>
    </>
  );
}
