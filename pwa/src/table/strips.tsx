import "../session/pending.css";
import { useEffect, useState } from "preact/hooks";
import { insist } from "../api/client";
import type { View } from "../api/types";
import { change } from "../session/commands";
import { dismiss, queue } from "../session/queue-items";
import { link } from "../session/store";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Strip } from "../ui/page";
import { go } from "../ui/router";
import { whileBusy } from "../ui/tap-guard";
import { useTimeLeft } from "./countdown";

const OVERDUE_MS = 700;

export async function followToNextTable(table: View) {
  // A phone that had no place to carry over gets that table's join screen.
  await whileBusy(insist("POST", `/tables/${table.code}/follow`));
  go(`/t/${table.next_table}`);
}

/** Payments that wait for the network, and those that turned out not to fit. */
export function QueueStrips({ code }: { code: string }) {
  const items = queue.value.filter((item) => item.code === code);
  const waiting = items.filter((item) => !item.refusal).map((item) => item.sentence);
  // Every payment passes through the queue, and one that goes straight through must not jolt the page.
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting.length ? setTimeout(() => setOverdue(true), OVERDUE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting.length > 0]);
  return (
    <>
      {overdue && waiting.length > 0 && <Strip text={`${t.queued(waiting.length)}: ${waiting.join("; ")}`} />}
      {items.map(
        ({ key, sentence, refusal }) =>
          refusal && (
            <Strip key={key} warning text={t.refused(sentence, refusal)}>
              <Button onClick={() => dismiss(key)}>{t.dismiss}</Button>
            </Strip>
          ),
      )}
    </>
  );
}

/** What the table needs to know that isn't part of the game. */
export function Strips({ table }: { table: View }) {
  const { you } = table;
  const mayTakeOver = you.seat !== null && !you.clerk && link.value === "live";
  const clerkGone = useTimeLeft(mayTakeOver ? table.clerk.take_over_at_ms : null) === 0;
  const answer = (seat: number, approved: boolean) => () => change(table, `seats/${seat}/approve`, { approved });
  return (
    <>
      {link.value === "stale" && <Strip warning text={t.stale} />}
      <QueueStrips code={table.code} />
      {you.asks_for !== null && <Strip text={t.awaitingApproval} />}
      {table.seats
        .filter((seat) => you.clerk && seat.requested)
        .map(({ seat, name }) => (
          <Strip key={seat} text={t.asksForSeat(name)}>
            <Button onClick={answer(seat, true)}>{t.approve}</Button>
            <Button onClick={answer(seat, false)}>{t.decline}</Button>
          </Strip>
        ))}
      {clerkGone && !table.next_table && (
        <Strip text={t.clerkAway}>
          <Button onClick={() => change(table, "take-over")}>{t.takeOver}</Button>
        </Strip>
      )}
      {table.next_table && (
        <Strip text={t.nextTable}>
          <Button onClick={() => followToNextTable(table)}>{t.followTable}</Button>
        </Strip>
      )}
    </>
  );
}
