import { insist, undecided } from "../api/client";
import type { View } from "../api/types";
import { change } from "../session/commands";
import { lazy } from "../session/lazy";
import { link, lostClerkRole, nameOf } from "../session/store";
import { seatWords } from "../strings/seats";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { complaint } from "../ui/messages";
import { Strip } from "../ui/page";
import { go } from "../ui/router";
import { openSheet } from "../ui/sheet";
import { whileBusy } from "../ui/tap-guard";
import { ComputerStrips } from "./computers/strips";
import { useTimeLeft } from "./countdown";
import { isVacant } from "./holder";
import { QueueStrips } from "./queue-strips";

const Players = lazy(async () => (await import("./players")).Players);

export async function followToNextTable(table: View) {
  const reply = await whileBusy(insist("POST", `/tables/${table.code}/follow`));
  // A phone that had no place to carry over gets that table's join screen.
  if (reply.ok || reply.problem.status === 401) go(`/t/${table.next_table}`);
  else complaint.value = undecided(reply) ? reply.problem.detail : seatWords.nextTableDeleted;
}

/** Tells a phone that is no longer the Clerk's, and one that is left with nothing to do. */
function RoleStrips({ table }: { table: View }) {
  const { you, clerk, seats } = table;
  const onlyWatches = !you.clerk && you.seat === null && you.asks_for === null;
  const mayPick = !table.locked && seats.some((seat) => isVacant(seat) && !seat.left);
  const news = clerk.seat === null ? seatWords.anotherClerk : seatWords.nowClerk(nameOf(table, clerk.seat));
  return (
    <>
      {lostClerkRole.value && (
        <Strip text={news}>
          <Button onClick={() => (lostClerkRole.value = false)}>{t.dismiss}</Button>
        </Strip>
      )}
      {onlyWatches && table.status !== "finished" && (
        <Strip text={seatWords.onlyWatching}>
          {mayPick && <Button onClick={() => openSheet(seatWords.pickSeat, <Players />)}>{seatWords.pickSeat}</Button>}
        </Strip>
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
      <RoleStrips table={table} />
      <ComputerStrips table={table} />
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
