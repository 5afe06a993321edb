import type { Schemas } from "../../../api/types";

type Level = Schemas["BlindJusticePawn"]["level"];

/** The courts are squares, one inside the other, on a grid of this many cells a side. */
export const CELLS = 6;
const MIDDLE = (CELLS - 1) / 2;

export interface Cell {
  column: number;
  row: number;
  /** 0 is the top, and they go clockwise. A corner belongs to the side that it starts. */
  side: number;
}

export function cellOf(level: Level, place: number): Cell {
  if (level === "supreme") return { column: MIDDLE, row: MIDDLE, side: 0 };
  const inset = level === "district" ? 0 : 1;
  const last = CELLS - 1 - 2 * inset;
  const [side, along] = [Math.floor(place / last), place % last];
  const column = [along, last, last - along, 0][side] ?? 0;
  const row = [0, along, last, last - along][side] ?? 0;
  return { column: column + inset, row: row + inset, side };
}

export const cornerOf = ({ column, row }: Cell) => ({
  left: `${(100 * column) / CELLS}%`,
  top: `${(100 * row) / CELLS}%`,
});

/** Every cell of a move, with the one that it left. */
export const pathOf = ({ level, start, die }: Schemas["BlindJusticePawnMove"], spaces: number) =>
  Array.from({ length: die + 1 }, (_, step) => cellOf(level, (start + step) % spaces));
