import type { Schemas } from "../../api/types";
import type { OwnCards } from "../../setup/contract";
import { d } from "../../strings/doolittle-waite";
import { s } from "../../strings/doolittle-waite-setup";
import limits from "./limits.json";
import type { CaseCard, Decks, Side } from "./model";

export const DECKS = ["cases", "defendant", "plaintiff"] as const;

export type DeckName = (typeof DECKS)[number];
export type MakeUp = NonNullable<Decks[Side]>;

/** `aside` isn't sent: it names the owner's decks that stay in the form while the app's own are dealt. */
export type Form = Omit<Schemas["DoolittleWaiteOptionsInput"], "decks"> & {
  decks?: Decks | null;
  aside?: DeckName[] | null;
};

/** A program may leave `copies` out for one. */
export const withCopies = (rows: MakeUp): MakeUp => rows.map((row) => ({ ...row, copies: row.copies ?? 1 }));

export const sizeOf = (rows: MakeUp | CaseCard[] | null | undefined) =>
  (rows ?? []).map((row) => ("copies" in row ? row.copies : 1)).reduce((sum, copies) => sum + copies, 0);

function decksOf({ decks, aside }: Form): Decks {
  const dealt = (name: DeckName) => sizeOf(decks?.[name]) > 0 && !aside?.includes(name);
  const makeUp = (side: Side) => (dealt(side) ? withCopies(decks?.[side] ?? []).filter((row) => row.copies) : null);
  return {
    cases: (dealt("cases") && decks?.cases) || null,
    defendant: makeUp("defendant"),
    plaintiff: makeUp("plaintiff"),
  };
}

const namesIn = (decks: Decks) => DECKS.filter((name) => decks[name]);

function faults(form: Form, players: number): string[] {
  const decks = decksOf(form);
  const short = (["defendant", "plaintiff"] as const).filter(
    (side) => decks[side] && sizeOf(decks[side]) < limits.hand,
  );
  if (short.length) return short.map((side) => s.tooFewCards(s.deckNames[side], sizeOf(decks[side]), limits.hand));
  const [held, needed] = [sizeOf(decks.plaintiff), limits.hand * (players - 1)];
  return decks.plaintiff && held < needed ? [s.tooFewForTable(players, held, needed)] : [];
}

function lines(form: Form): string[] {
  const decks = decksOf(form);
  const hands = (side: Side) => decks[side]?.map((row) => s.deckLine(s.deckNames[side], d.cardName(row), row.copies));
  const cases = decks.cases?.map(({ merit, damages }) => d.caseName(merit, damages));
  return [cases, hands("defendant"), hands("plaintiff")].flatMap((rows) => rows ?? []);
}

export const ownDecks: OwnCards<Form> = {
  name: s.ownName,
  fields: ["decks", "aside"],
  appOnly: true,
  inUse: (form) => (namesIn(decksOf(form)).length ? { decks: decksOf(form) } : null),
  switchOn: (form) => ({ ...form, aside: null }),
  faults,
  summary: (form) =>
    namesIn(decksOf(form))
      .map((name) => s.deckSummary(s.deckNames[name], sizeOf(form.decks?.[name])))
      .join(" · "),
  lines,
};
