import "./teaching.css";
import { useEffect, useRef } from "preact/hooks";
import type { Table, View } from "../../api/types";
import { teachingWords } from "../../strings/teaching";
import { Toggle } from "../../ui/controls";
import { bannerIsUp } from "../../ui/messages";
import { sheetIsOpen } from "../../ui/sheet";
import { useGame } from "../games";
import { markAsRead, setTips, tipsOn, toExplain } from "./memory";

const isCovered = () => sheetIsOpen.value || bannerIsUp();

function Tip({ table, decision, text }: { table: View; decision: string; text: string | undefined }) {
  const line = useRef<HTMLParagraphElement>(null);
  const covered = isCovered();
  // A tip that was scrolled away, in a pocket, or under a sheet or "It's your turn" comes again.
  useEffect(() => {
    if (!line.current || covered) return;
    const note = (changes: IntersectionObserverEntry[]) => {
      // The banner for this very turn goes up just after the tip.
      if (!isCovered() && changes.some((change) => change.intersectionRatio >= 0.5)) markAsRead(table, decision);
    };
    const watcher = new IntersectionObserver(note, { threshold: 0.5 });
    watcher.observe(line.current);
    return () => watcher.disconnect();
  }, [table.prompt, covered]);
  return (
    <p class="tip" role="note" aria-label={teachingWords.tip} ref={line}>
      {text}
    </p>
  );
}

/** What is at stake, if this phone has a decision that it hasn't met before. */
export function useTip(table: View) {
  const { screens } = useGame(table.game);
  const lessons = table.status === "playing" && screens()?.lessons;
  if (!lessons) return null;
  const atHand = lessons.decisions(table as Table).filter((decision) => decision !== false);
  const decision = toExplain(table, atHand);
  return decision && <Tip key={decision} table={table} decision={decision} text={lessons.tips[decision]} />;
}

export function TipsSwitch() {
  return <Toggle label={teachingWords.tips} hint={teachingWords.tipsHint} value={tipsOn.value} onChange={setTips} />;
}
