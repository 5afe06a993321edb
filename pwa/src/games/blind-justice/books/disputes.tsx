import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { Button } from "../../../ui/controls";
import { Strip } from "../../../ui/page";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { holdUps, sendTyped, settleDispute, type Typed, typedFor } from "./outbox";

const disputesOf = (book: string) => typedFor(book).filter((typed) => typed.disputed);

function Disputes({ book }: { book: string }) {
  const [typed, ...others] = disputesOf(book);
  if (!typed) return null;
  const keep = (whose: "mine" | "theirs", all: Typed[]) => () => {
    for (const each of all) settleDispute(each, whose);
    if (!disputesOf(book).length) closeSheet();
  };
  return (
    <>
      <h3>{s.caseName(typed.case)}</h3>
      <p class="muted">{b.changedElsewhere}</p>
      <div class="row">
        <Button onClick={keep("theirs", [typed])}>
          <small>{b.keepTheirs}</small> {b.award(typed.was)}
        </Button>
        <Button onClick={keep("mine", [typed])}>
          <small>{b.keepMine}</small> {b.award(typed.award)}
        </Button>
      </div>
      <p class="muted small centred">{b.moreDisputes(others.length)}</p>
    </>
  );
}

/** What keeps typed awards from reaching the book, unless it is only the network. */
export function HeldUp({ book }: { book: string }) {
  const disputes = disputesOf(book).length;
  const waiting = typedFor(book).length;
  const holdUp = holdUps.value[book];
  if (holdUp && waiting) {
    return (
      <Strip warning text={b.heldUp(waiting, holdUp)}>
        <Button onClick={sendTyped}>{b.tryAgain}</Button>
      </Strip>
    );
  }
  if (!disputes) return null;
  return (
    <Strip warning text={b.disputes(disputes)}>
      <Button onClick={() => openSheet(b.twoVersions, <Disputes book={book} />)}>{b.compare}</Button>
    </Strip>
  );
}
