import "./record.css";
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entry, Schemas } from "../../../api/types";
import { Loading } from "../../../session/lazy";
import { nameOf } from "../../../session/store";
import { s } from "../../../strings/blind-justice";
import { r } from "../../../strings/blind-justice-record";
import { money } from "../../../strings/format";
import { useJournal } from "../../../table/story";
import { outcomeOf } from "../../../table/wording";
import { Button } from "../../../ui/controls";
import { firmsOf, type Game } from "../model";
import { canOpenBook, openBook } from "../open-book";
import { type Row, rowsOf } from "./record-rows";

type Opened = Schemas["AcceptedVerdict"][];

const figure = (amount: number | null) => (amount === null ? r.unknown : money(amount));

function Case({ table, row, place, withBook }: { table: Game; row: Row; place: number; withBook: boolean }) {
  return (
    <tr>
      <th scope="row">
        {r.numbered(place, row.title ?? (row.label ? s.caseName(row.label) : r.unnamed))}
        <small>{r.pleadedBy(nameOf(table, row.seat), r.endings[row.ending])}</small>
        {row.corrected !== null && <small>{r.corrected(row.corrected)}</small>}
      </th>
      <td>
        {figure(row.asked ?? row.claim)}
        {row.asked === null && row.claim !== null && <small>{r.onTheCard}</small>}
      </td>
      <td>{figure(row.jury)}</td>
      {withBook && <td>{figure(row.book)}</td>}
    </tr>
  );
}

function Page({ table, journal, opened }: { table: Game; journal: Entry[]; opened: Opened | undefined }) {
  const rows = rowsOf(journal, opened);
  const withBook = rows.some(({ book }) => book !== null);
  return (
    <article class="bj-record">
      <p class="label">{r.heading(journal[journal.length - 1]?.at_ms ?? table.now_ms)}</p>
      <h3>{outcomeOf(table)}</h3>
      <ol aria-label={s.standings}>
        {firmsOf(table)
          .sort((one, other) => other.cash - one.cash)
          .map(({ seat, cash }) => (
            <li key={seat}>
              <bdi translate={false}>{nameOf(table, seat)}</bdi> <b>{money(cash)}</b>
            </li>
          ))}
      </ol>
      {rows.length ? (
        <table>
          <thead>
            <tr>
              {[r.cases, r.asked, r.jury, ...(withBook ? [r.book] : [])].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <Case key={place} table={table} row={row} place={place + 1} withBook={withBook} />
            ))}
          </tbody>
        </table>
      ) : (
        <p>{r.noCases}</p>
      )}
    </article>
  );
}

/** A sheet scrolls inside itself, so a printer would get one screenful. This copy beside the app is printed instead. */
function Printout(props: Parameters<typeof Page>[0]) {
  useLayoutEffect(() => {
    const paper = document.createElement("div");
    paper.className = "bj-printout";
    document.body.prepend(paper);
    render(<Page {...props} />, paper);
    return () => {
      render(null, paper);
      paper.remove();
    };
  }, [props.journal, props.opened]);
  return null;
}

export function Record({ table }: { table: Game }) {
  const journal = useJournal(table);
  const [opened, setOpened] = useState<Opened>();
  if (!Array.isArray(journal)) return journal ? <p>{journal}</p> : <Loading />;
  const page = { table, journal, opened };
  return (
    <>
      <div class="row">
        {!opened && canOpenBook(table) && (
          <Button icon="book" onClick={async () => setOpened(await openBook(table))}>
            {r.addBook}
          </Button>
        )}
        <Button kind="primary" onClick={() => print()}>
          {r.print}
        </Button>
      </div>
      <Page {...page} />
      <Printout {...page} />
    </>
  );
}
