import type { Schemas } from "../../api/types";
import { ask } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { day } from "../../strings/format";
import { Button, Choice, Stepper } from "../../ui/controls";
import type { OptionsProps } from "../contract";
import { keepLessons, type Lessons, lastLessons, type Shelved, shelf, shelve } from "./shelf";

export type Chosen = Schemas["BlindJusticeOptionsInput"];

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
    const book = await ask<Shelved>("POST", `/tables/${from.code}/verdict-book`, { name: s.learnedName(day()) });
    if (!book) return;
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
