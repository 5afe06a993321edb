import { insist } from "../../api/client";
import type { Schemas } from "../../api/types";
import { s } from "../../strings/blind-justice";
import { day } from "../../strings/format";
import type { OptionsProps } from "../../table/contract";
import { Button, Choice, Stepper } from "../../ui/controls";
import { complaint } from "../../ui/messages";
import { whileBusy } from "../../ui/tap-guard";
import { keepLessons, type Lessons, lastLessons, type Shelved, shelf, shelve } from "./shelf";

export type Chosen = Schemas["BlindJusticeOptionsInput"];

const TABLE_LOST = [401, 403, 404];

const booksFor = (options: Chosen) => shelf.value.filter((book) => options.cards !== "app" || book.dealable);

/** Drops a remembered book that has left this phone, or that the app can't deal from. */
export function finalOptions(options: Chosen): Chosen {
  const book = booksFor(options).find(({ id }) => id === options.verdict_book);
  return { ...options, verdict_book: book?.id ?? null };
}

export function Options({ options, onChange }: OptionsProps<Chosen>) {
  const cards = options.cards ?? "box";
  const lessons = lastLessons();
  const adopt = async (from: Lessons) => {
    const path = `/tables/${from.code}/verdict-book`;
    const reply = await whileBusy(insist<Shelved>("POST", path, { name: s.learnedName(day()) }));
    complaint.value = reply.ok ? null : reply.problem.detail;
    if (!reply.ok) {
      // That table is gone, or has another Clerk now, so the offer is withdrawn.
      if (TABLE_LOST.includes(reply.problem.status)) keepLessons(null);
      return onChange({});
    }
    const book = reply.data;
    keepLessons({ ...from, book: book.id });
    shelve(book);
    onChange({ verdict_book: book.id });
  };
  const books = booksFor(options).map((book) => [book.id, book.name ?? s.untitled] as const);
  return (
    <>
      <Choice<string | null>
        label={s.verdictBook}
        options={[[null, cards === "app" ? s.starterBook : s.printedBook], ...books]}
        value={finalOptions(options).verdict_book ?? null}
        onChange={(verdict_book) => onChange({ verdict_book })}
      />
      {cards === "box" && lessons && !lessons.book && (
        <Button icon="book" onClick={() => adopt(lessons)}>
          {s.useLearned} <small>{s.learnedAt(lessons.learned, lessons.code)}</small>
        </Button>
      )}
      <p class="muted small">
        {s.bookHints[cards]} {s.manageBooks}
      </p>
      <Stepper
        label={s.juryTime}
        value={options.jury_seconds ?? 60}
        min={15}
        max={600}
        step={15}
        format={s.seconds}
        onChange={(jury_seconds) => onChange({ jury_seconds })}
      />
      <Stepper
        label={s.period}
        value={options.minutes ?? 0}
        min={0}
        max={1440}
        step={15}
        format={s.minutes}
        onChange={(minutes) => onChange({ minutes: minutes || null })}
      />
    </>
  );
}
