import { useEffect, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { noticeText } from "../strings/notices";
import { t } from "../strings/shell";
import { announce, flash, retireComplaint } from "../ui/messages";
import { settle } from "../ui/tap-guard";
import { cue } from "./sounds";
import { link, serverNow } from "./store";

export const WARNING_MS = 10_000;

/** Sound, vibration and a banner for what calls this seat, and for the clock's last ten seconds and its end. */
export function useAlerts(table: View) {
  const firstVersion = useRef(table.version);
  useEffect(() => {
    if (table.version === firstVersion.current) return;
    const ended = table.latest.some((entry) => entry.kind === "game-over");
    const notice = ended ? "result" : table.notices[0];
    if (!notice) return;
    announce(noticeText[notice]);
    cue(ended ? "fanfare" : "call");
  }, [table.version]);

  useEffect(retireComplaint, [table.version, link.value]);

  // Another phone's move can change what lies under a finger that is already on its way.
  const prompt = useRef(table.prompt);
  if (prompt.current !== table.prompt) settle("page");
  prompt.current = table.prompt;

  useEffect(() => {
    const deadline = table.deadline_ms;
    if (deadline === null || deadline <= serverNow()) return;
    const left = deadline - serverNow();
    const warning = left > WARNING_MS ? setTimeout(() => cue("warning"), left - WARNING_MS) : undefined;
    let rung = false;
    const ring = () => {
      if (rung) return;
      rung = true;
      cue("gavel");
      // An iPhone has no vibration, and its silent switch mutes our sounds.
      flash(t.timeUp);
    };
    const end = setTimeout(ring, left);
    return () => {
      clearTimeout(warning);
      clearTimeout(end);
      // The server's word that time is up can arrive before our own timer.
      if (serverNow() >= deadline) ring();
    };
  }, [table.deadline_ms]);
}
