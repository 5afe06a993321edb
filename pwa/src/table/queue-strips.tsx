import "../session/pending.css";
import { useEffect, useState } from "preact/hooks";
import { answered, cancel } from "../session/queue";
import { dismiss, type Queued, queue } from "../session/queue-items";
import { seatWords } from "../strings/seats";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Strip } from "../ui/page";
import { openSheet } from "../ui/sheet";

const STUCK_MS = 1200;

/** The row stays when its command leaves the queue, so that the next Cancel doesn't slide under the finger. */
function Row({ item }: { item: Queued }) {
  const [cancelled, setCancelled] = useState(false);
  const now = queue.value.find(({ key }) => key === item.key);
  const fate = () => {
    if (!now) return cancelled ? seatWords.cancelled : seatWords.arrived;
    if (now.tooLate) return seatWords.arrived;
    return now.refusal ? seatWords.notMade : now.cancelled && seatWords.cancelling;
  };
  const drop = () => {
    setCancelled(true);
    cancel(item.key);
  };
  return (
    <li class="queued">
      <p>
        <b>{item.sentence}</b>
        <small class="muted" role="status">
          {fate()}
        </small>
      </p>
      <Button label={seatWords.cancel(item.sentence)} disabled={Boolean(fate())} onClick={drop}>
        {t.cancel}
      </Button>
    </li>
  );
}

function review(items: Queued[]) {
  const rows = items.map((item) => <Row key={item.key} item={item} />);
  openSheet(seatWords.waitingTitle, <ul class="rows">{rows}</ul>);
}

/** What waits for the network, and what turned out not to fit. */
export function QueueStrips({ code }: { code: string }) {
  const items = queue.value.filter((item) => item.code === code);
  const waiting = items.filter((item) => !item.refusal && !item.cancelled);
  // Every payment passes through the queue, and while that keeps moving it must not jolt the page.
  const [stuck, setStuck] = useState(false);
  useEffect(() => {
    setStuck(false);
    const timer = waiting.length ? setTimeout(() => setStuck(true), STUCK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting.length > 0, answered.value]);
  const heading = waiting.every(({ path }) => path.endsWith("/transfer")) ? t.queued : seatWords.movesWaiting;
  return (
    <>
      {stuck && waiting.length > 0 && (
        <Strip text={heading(waiting.length)}>
          <Button onClick={() => review(waiting)}>{seatWords.review}</Button>
        </Strip>
      )}
      {items.map(
        ({ key, sentence, refusal, tooLate }) =>
          refusal && (
            <Strip key={key} warning text={tooLate ? refusal : t.refused(sentence, refusal)}>
              <Button onClick={() => dismiss(key)}>{t.dismiss}</Button>
            </Strip>
          ),
      )}
    </>
  );
}
