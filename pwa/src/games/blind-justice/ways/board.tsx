import "./ways.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { nameOf } from "../../../session/store";
import { s } from "../../../strings/blind-justice";
import { w } from "../../../strings/blind-justice-ways";
import { money } from "../../../strings/format";
import { Die } from "../../../ui/die";
import { Icon } from "../../../ui/icons";
import { Avatar } from "../../../ui/seat";
import { type Game, SUPREME_MINIMUM } from "../model";
import { cellOf, cornerOf, pathOf } from "./geometry";

type Layout = Schemas["BlindJusticeBoardView"];
type Pawn = Schemas["BlindJusticePawn"];

interface Props {
  table: Game;
  board: Layout;
}

const STEP_MS = 170;
const ICONS = { jury: "gavel", chance: "cards" } as const;

function Ring({ board, level }: { board: Layout; level: "district" | "superior" }) {
  const move = board.last_move;
  return (
    <>
      {board[level].map(({ kind, amount, arrow }, place) => {
        const cell = cellOf(level, place);
        const landed = move?.level === level && move.end === place ? "bj-landed" : "";
        return (
          <div key={place} class={`bj-space bj-in-${level} bj-is-${kind} ${landed}`} style={cornerOf(cell)}>
            {kind === "recess" ? (
              <span>
                <span>{s.recess}</span> ›
              </span>
            ) : kind === "settlement" ? (
              w.thousands(amount ?? 0)
            ) : (
              <Icon name={ICONS[kind]} />
            )}
            {arrow && <i class={`bj-arrow bj-side-${cell.side}`} />}
          </div>
        );
      })}
    </>
  );
}

/** Pawns on one space shrink and stand two abreast, so that none is hidden. */
function huddle(place: number, size: number) {
  if (size === 1) return "none";
  const across = place % 2 ? 50 : -50;
  const down = size === 2 ? 0 : place < 2 ? -50 : 50;
  return `scale(${size === 2 ? 0.8 : 0.7}) translate(${across}%, ${down}%)`;
}

function Piece({ table, board, pawn }: Props & { pawn: Pawn }) {
  const piece = useRef<HTMLDivElement>(null);
  const move = board.last_move;
  const shown = useRef(move?.turn_number ?? 0);
  useLayoutEffect(() => {
    // An undo brings back an older move, which isn't walked again.
    const isNew = move && move.turn_number > shown.current;
    shown.current = move?.turn_number ?? 0;
    if (!isNew || move.seat !== pawn.seat || move.level !== pawn.level || move.end !== pawn.space) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const steps = pathOf(move, board[move.level].length).map((cell) => ({ ...cornerOf(cell), easing: "ease-in-out" }));
    piece.current?.animate(steps, STEP_MS * move.die);
  }, [move?.turn_number]);

  const together = board.pawns.filter(({ level, space }) => level === pawn.level && space === pawn.space);
  const style = {
    ...cornerOf(cellOf(pawn.level, pawn.space)),
    "--huddle": huddle(together.indexOf(pawn), together.length),
  };
  return (
    <div ref={piece} class={`bj-pawn ${pawn.seat === table.state.turn ? "bj-to-move" : ""}`} style={style}>
      <Avatar seat={table.seats[pawn.seat]} />
    </div>
  );
}

function whereabouts({ table, board }: Props) {
  const places = board.pawns.map(({ seat, level, space: place, on_arrow }) => {
    const space = level !== "supreme" && board[level][place];
    return space ? w.stands(nameOf(table, seat), w.space(space.kind, space.amount), s.courts[level], on_arrow) : "";
  });
  return [`${w.board}.`, ...places].join(" ");
}

/** The District Court runs round the outside, the Superior inside it, and the Supreme Court is the middle. */
export function Board({ table, board }: Props) {
  const move = board.last_move;
  return (
    <div class="bj-board" role="img" aria-label={whereabouts({ table, board })}>
      <div aria-hidden="true">
        <div class="bj-supreme">
          <Icon name="home" />
          <b>{s.courts.supreme}</b>
          <span>{money(SUPREME_MINIMUM)}</span>
          {move && (
            <p>
              <Avatar seat={table.seats[move.seat]} />
              <Die key={move.turn_number} face={move.die} rolled />
            </p>
          )}
        </div>
        <Ring board={board} level="superior" />
        <Ring board={board} level="district" />
        {board.pawns.map((pawn) => (
          <Piece key={pawn.seat} table={table} board={board} pawn={pawn} />
        ))}
      </div>
    </div>
  );
}
