import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";
import { WARNING_MS } from "../session/alerts";
import { change } from "../session/commands";
import { serverNow } from "../session/store";
import { minutesAndSeconds, number } from "../strings/format";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";

const EXTENSION_SECONDS = 30;

/** Milliseconds until a moment on the server's clock, redrawn as each second passes. */
export function useTimeLeft(moment: number | null): number | null {
  const [, redraw] = useState(0);
  const left = moment === null ? null : Math.max(0, moment - serverNow());
  useEffect(() => {
    if (!moment || !left) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (Math.max(0, moment - serverNow()) % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}

/** The prompt's clock, if there is one, with its controls for those who may use them. `small` is a single line. */
export function Countdown({ table, small = false }: { table: View; small?: boolean }) {
  const running = useTimeLeft(table.deadline_ms);
  if (!table.clock) return null;
  const left = running ?? table.clock.paused_left_ms ?? 0;
  const seconds = Math.ceil(left / 1000);
  const control = (command: string, body?: object) => () => change(table, `${table.game}/${command}`, body);
  return (
    <div class={`countdown ${small ? "small" : ""} ${running !== null && left <= WARNING_MS ? "urgent" : ""}`}>
      <div class="dial" role="timer" aria-label={t.timeLeft}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="45" />
          <circle cx="50" cy="50" r="45" pathLength={1} stroke-dashoffset={1 - left / table.clock.length_ms} />
        </svg>
        <b class={seconds > 99 ? "long" : ""}>{seconds > 99 ? minutesAndSeconds(seconds) : number(seconds)}</b>
        {running === null && (
          <small>
            {small && <Icon name="pause" />}
            <span class={small ? "unseen" : ""}>{t.paused}</span>
          </small>
        )}
      </div>
      {table.actions.includes("extend-clock") && (
        <div class="clock-controls">
          <Button onClick={control(running === null ? "resume-clock" : "pause-clock")}>
            {running === null ? t.resume : t.pause}
          </Button>
          <Button onClick={control("extend-clock", { seconds: EXTENSION_SECONDS })}>
            {t.extend(EXTENSION_SECONDS)}
          </Button>
        </div>
      )}
    </div>
  );
}

/** What is left of the playing period. */
export function PeriodLeft({ table }: { table: View }) {
  const left = useTimeLeft(table.ends_at_ms);
  return left === null ? null : <span> · {t.periodLeft(minutesAndSeconds(Math.ceil(left / 1000)))}</span>;
}
