import type { Schemas } from "../../api/types";
import { translated } from "../../session/built-in-texts";
import { ask } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { o } from "../../strings/blind-justice-own-book";
import { list } from "../../strings/format";
import { askFirst } from "../../ui/ask-first";
import { Button } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import type { Game } from "./model";

type Accepted = Schemas["AcceptedVerdict"];

function Hindsight({ table, verdict: { seat, taken, book, case: label } }: { table: Game; verdict: Accepted }) {
  if (!book) return null;
  const missed = book.award - taken;
  return (
    <li class="card stack">
      <div class="spread">
        <h3>{book.title ?? s.caseName(label ?? "")}</h3>
        <span class={missed > 0 ? "tag bad" : "tag good"}>{missed > 0 ? o.missed(missed) : o.spared}</span>
      </div>
      <p>
        {o.took(seat === table.you.seat ? null : nameOf(table, seat), taken)} <b>{o.gave(book.award)}</b>
      </p>
      {book.outcome && <p class="muted small">{book.outcome}</p>}
    </li>
  );
}

function Verdicts({ table, verdicts }: { table: Game; verdicts: Accepted[] }) {
  const unnamed = verdicts.filter((verdict) => !verdict.case).length;
  const unknown = verdicts.flatMap((verdict) => (verdict.case && !verdict.book ? [verdict.case] : []));
  return (
    <>
      <ol class="stack">
        {verdicts.map((verdict, place) => (
          <Hindsight key={place} table={table} verdict={verdict} />
        ))}
      </ol>
      {unknown.length > 0 && <p class="muted">{o.notInBook(list([...new Set(unknown)]))}</p>}
      {unnamed > 0 && <p class="muted">{o.unnamed(unnamed)}</p>}
    </>
  );
}

/** For the Clerk, after a game in which a verdict was accepted. */
export function canOpenBook({ you, state: { summary, has_book } }: Game) {
  return you.clerk && has_book && summary !== null && summary.trials > summary.appeals;
}

export async function openBook(table: Game) {
  if (!(await askFirst({ title: o.spoiler, text: o.spoils, yes: o.open, no: o.keepShut }))) return;
  return translated(await ask<Schemas["AcceptedVerdicts"]>("POST", `/tables/${table.code}/accepted-verdicts`))
    ?.verdicts;
}

export function OpenBook({ table }: { table: Game }) {
  if (!canOpenBook(table)) return null;
  const open = async () => {
    const verdicts = await openBook(table);
    if (verdicts) openSheet(o.opened, <Verdicts table={table} verdicts={verdicts} />);
  };
  return (
    <Button icon="book" onClick={open}>
      {o.openBook}
    </Button>
  );
}
