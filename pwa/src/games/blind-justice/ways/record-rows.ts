import type { Entry, Schemas } from "../../../api/types";

export interface Row {
  seat: number;
  label: string | null;
  title: string | null;
  asked: number | null;
  /** The card's own figure, once an appeal or the Clerk has shown it. */
  claim: number | null;
  jury: number | null;
  book: number | null;
  ending: "accepted" | "won" | "lost" | "unfinished";
  /** What was paid instead, if the Clerk put the award's payment right afterwards. */
  corrected: number | null;
}

interface Data {
  seat: number;
  case?: string | null;
  title?: string | null;
  amount: number;
  award: number;
  claim: number | null;
  won: boolean;
  reason: string;
  entry: number;
  instead: number;
}

const BLANK = { label: null, title: null, asked: null, claim: null, jury: null, book: null, corrected: null };
const NAMING = ["case-opened", "case-named", "appealed", "appeal-decided", "verdict-accepted"];

/** Each case of a game, from its journal. `opened` is the book on the accepted verdicts, in their order. */
export function rowsOf(journal: Entry[], opened: Schemas["AcceptedVerdict"][] = []): Row[] {
  const rows: Row[] = [];
  const [unread, paidBy] = [[...opened], new Map<number, Row>()];
  let putRight: Row | undefined;
  for (const { id, kind, data: raw } of journal.filter(({ undone }) => !undone)) {
    const data = raw as unknown as Data;
    if (kind === "case-opened") rows.push({ ...BLANK, seat: data.seat, ending: "unfinished" });
    const row = rows[rows.length - 1];
    if (!row) continue;
    if (NAMING.includes(kind)) [row.label, row.title] = [data.case ?? row.label, data.title ?? row.title];
    if (kind === "demanded") row.asked = data.amount;
    if (kind === "verdict") row.jury = data.award;
    if (kind === "appealed") row.claim = data.claim;
    if (kind === "appeal-decided") [row.book, row.ending] = [data.award, data.won ? "won" : "lost"];
    if (kind === "verdict-accepted") {
      const verdict = unread.shift();
      [row.book, row.claim, row.ending] = [verdict?.book?.award ?? null, verdict?.claim ?? null, "accepted"];
      putRight = undefined;
    }
    if (kind === "appeal-decided") putRight = undefined;
    if (kind === "transfer" && data.reason.endsWith("-award")) paidBy.set(id, putRight ?? row);
    if (kind === "payment-reversed") {
      putRight = paidBy.get(data.entry);
      if (putRight) putRight.corrected = data.instead;
    }
  }
  return rows;
}
