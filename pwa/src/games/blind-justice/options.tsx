import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../../api/client";
import type { Schemas } from "../../api/types";
import { club } from "../../session/club";
import type { FieldsProps, GameSetup } from "../../setup/contract";
import { o } from "../../strings/blind-justice-own-book";
import { s } from "../../strings/blind-justice-setup";
import { money } from "../../strings/format";
import { shelfWords } from "../../strings/shelf";
import { Choice, Stepper, Toggle } from "../../ui/controls";
import { DefaultFee, withDefaultFee } from "./default-fee";
import { isStarter, NEW_STARTER, type Shelved, shelf } from "./shelf";
import { describeWay, WayChoice, wayCorrections } from "./ways/choice";

type Form = Schemas["BlindJusticeOptionsInput"];

/** Books that a table or a set names and this phone's shelf lacks. Null is one that has been deleted. */
const elsewhere = signal<Record<string, Shelved | null>>({});

const coverOf = (id: string | null | undefined) =>
  id ? (shelf.value.find((book) => book.id === id) ?? elsewhere.value[id]) : undefined;

async function lookUp(id: string) {
  const reply = await request<Shelved>("GET", `/verdict-books/${encodeURIComponent(id)}`);
  if (reply.ok || reply.problem.status === 404)
    elsewhere.value = { ...elsewhere.value, [id]: reply.ok ? reply.data : null };
}

function nameOf(id: string): string {
  const cover = coverOf(id);
  if (isStarter(id)) return s.starterBook;
  return cover ? cover.name || s.untitled : cover === null ? s.deletedBook : s.otherBook;
}

const canDeal = (book: Shelved) => book.dealable || Boolean(book.unpriced);

/** The chosen book if it suits the cards, and otherwise the usual one for those. */
function bookFor({ cards, verdict_book: id = null }: Form): string | null {
  if (cards !== "app") return isStarter(id) ? (club.value?.books.find(({ own }) => own)?.id ?? null) : id;
  const cover = coverOf(id);
  return id && (!cover || canDeal(cover)) ? id : NEW_STARTER;
}

function corrections(form: Form): Form {
  const verdict_book = bookFor(form);
  const fee = withDefaultFee(form, coverOf(verdict_book) ?? undefined).default_appeal_cost ?? null;
  return {
    ...wayCorrections(form),
    ...(verdict_book !== (form.verdict_book ?? null) && { verdict_book }),
    ...(fee !== null && fee !== form.default_appeal_cost && { default_appeal_cost: fee }),
  };
}

function BookChoice({ form, onChange }: FieldsProps<Form>) {
  const chosen = form.verdict_book ?? null;
  useEffect(() => void (chosen && !isStarter(chosen) && coverOf(chosen) === undefined && lookUp(chosen)), [chosen]);
  // With app cards, no book means the starter book, and either of its editions stays if it was chosen.
  const usual = form.cards !== "app" ? null : !chosen || isStarter(chosen) ? chosen : NEW_STARTER;
  // Another club's book stays on offer, so that a tap on one of this phone's can be taken back.
  const known = [...shelf.value.map(({ id }) => id), ...Object.keys(elsewhere.value).filter(coverOf)];
  const offered = new Set([usual, ...known.filter((id) => bookFor({ ...form, verdict_book: id }) === id), chosen]);
  const noBook = form.cards === "app" ? s.starterBook : s.printedBook;
  return (
    <>
      <Choice
        label={s.verdictBook}
        options={[...offered].map((id) => [id, id ? <bdi key={id}>{nameOf(id)}</bdi> : noBook] as const)}
        value={chosen}
        onChange={(verdict_book) => onChange({ verdict_book })}
      />
      <p class="muted small">
        {s.bookHints[form.cards ?? "box"]} {s.manageBooks}
      </p>
      {typeof form.default_appeal_cost === "number" && (
        <DefaultFee book={coverOf(chosen) ?? undefined} options={form} onChange={onChange} />
      )}
    </>
  );
}

function Fields(props: FieldsProps<Form>) {
  const { form, onChange } = props;
  return (
    <>
      <WayChoice {...props} />
      <Toggle
        label={s.teams}
        hint={s.teamsHint}
        value={form.teams ?? false}
        onChange={(teams) => onChange({ teams })}
      />
      <BookChoice {...props} />
      <Stepper
        label={s.juryTime}
        value={form.jury_seconds ?? 60}
        min={15}
        max={600}
        step={15}
        format={s.seconds}
        onChange={(jury_seconds) => onChange({ jury_seconds })}
      />
      <Stepper
        label={s.period}
        value={form.minutes ?? 0}
        min={0}
        max={1440}
        step={15}
        format={s.minutes}
        onChange={(minutes) => onChange({ minutes: minutes || null })}
      />
    </>
  );
}

export const setup: GameSetup<Form> = {
  Fields,
  describe: ({ verdict_book, jury_seconds, minutes, default_appeal_cost: fee, teams, ...way }) => [
    describeWay(way),
    teams && s.teams,
    verdict_book && nameOf(verdict_book),
    typeof fee === "number" && shelfWords.option(o.defaultFee, money(fee)),
    jury_seconds && shelfWords.option(s.juryTime, s.seconds(jury_seconds)),
    minutes && shelfWords.option(s.period, s.minutes(minutes)),
  ],
  corrections,
  faults: (form) => (coverOf(bookFor(form)) === null ? [s.bookDeleted] : []),
};
