import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { change } from "../../session/commands";
import { computerWords as words } from "../../strings/computers";
import { t } from "../../strings/shell";
import { Button } from "../../ui/controls";
import { Strip } from "../../ui/page";
import { useNarrator } from "../wording";

/** That the computers wait for the Clerk, or that one has given its seat up. */
export function ComputerStrips({ table }: { table: View }) {
  const { clerk } = table.you;
  const failure = useNarrator(table)(table.latest.filter((entry) => entry.kind === "computer-failed"));
  // Kept until it is dismissed, since the next move takes the entry off the screen.
  const [news, setNews] = useState("");
  useEffect(() => void (failure && setNews(failure)), [failure]);
  const awaited = table.computers_wait && table.waiting.some((seat) => table.seats[seat]?.computer);
  return (
    <>
      {clerk && news && (
        <Strip warning text={news}>
          <Button onClick={() => setNews("")}>{t.dismiss}</Button>
        </Strip>
      )}
      {awaited && (
        <Strip text={clerk ? words.waitForYou : words.waitForClerk}>
          {clerk && <Button onClick={() => change(table, "computers/resume")}>{words.carryOn}</Button>}
        </Strip>
      )}
    </>
  );
}
