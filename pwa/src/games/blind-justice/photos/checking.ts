import type { Schemas } from "../../../api/types";

export type ReadPage = Schemas["BookPagesPhotographedPage"];

export interface Figure {
  case: string;
  award: number;
}

/** A case as it was read from the photo. */
export interface Row {
  case: string;
  award: number | null;
  doubt: Schemas["BookPagesReadCase"]["doubt"];
  cutout: Schemas["BookPagesCutout"];
}

/** What the owner has said of each row, by its cut-out's address. Null leaves it out. */
export type Decisions = Record<string, Figure | null>;

/** The award that the book already has for a label. */
export type InBook = (label: string) => number | undefined;

/** The book's own award, if this figure would replace it with another. */
export function clashOf(figure: Pick<Row, "case" | "award">, inBook: InBook): number | undefined {
  const kept = inBook(figure.case);
  return figure.award === null || kept === figure.award ? undefined : kept;
}

/** A doubtful row enters the book only on the owner's word. So does one that would change what the book has. */
export function sorted(page: Pick<ReadPage, "cases" | "unread">, inBook: InBook): { doubtful: Row[]; clear: Row[] } {
  const rows: Row[] = [
    ...page.cases,
    ...page.unread.map((it) => ({ ...it, award: null, doubt: "no-figure" as const })),
  ];
  const isClear = (row: Row) => !row.doubt && clashOf(row, inBook) === undefined;
  return { doubtful: rows.filter((row) => !isClear(row)), clear: rows.filter(isClear) };
}

export const asRead = (row: Row): Figure | null => (row.award === null ? null : { case: row.case, award: row.award });

export function outcome({ doubtful, clear }: ReturnType<typeof sorted>, decisions: Decisions) {
  const said = (row: Row) => decisions[row.cutout.url];
  const figures = [...doubtful.map(said), ...clear.map((row) => (said(row) === undefined ? asRead(row) : said(row)))];
  return {
    cases: figures.flatMap((figure) => figure ?? []),
    unchecked: doubtful.filter((row) => said(row) === undefined).length,
  };
}
