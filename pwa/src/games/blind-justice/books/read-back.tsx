import { useEffect, useMemo } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { language } from "../../../strings/language";
import { t } from "../../../strings/shell";
import { Button, Toggle } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { announce } from "../../../ui/messages";
import { Actions, Stage } from "../../../ui/page";
import { go } from "../../../ui/router";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { AwardPad, useShortcuts } from "./award-pad";
import type { Book, Case } from "./kept";
import { byLabel, type Gap, gapsIn, keyOf, stepped } from "./labels";
import { typeAward } from "./outbox";
import { useShownAward } from "./sealed";

const AT_A_TIME = 5;

/** Lets the owner's eyes stay on the printed page. */
function useVoice(lines: string[]) {
  useEffect(() => {
    if (!lines.length) return;
    for (const line of lines)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { lang: language }));
    return () => speechSynthesis.cancel();
  }, [lines.join()]);
}

function correct(book: string, label: string, present?: Case, shown?: string) {
  const set = (award: number) => {
    typeAward({ book, case: label, award, was: present?.award ?? null });
    closeSheet();
  };
  openSheet(
    s.caseName(label),
    <AwardPad draft={`award:${book}:${label}`} present={shown} enter={b.set} onAward={set} inSheet />,
  );
}

/** Goes through the book's figures a few at a time, for checking against the printed page. */
export function ReadBack({ book }: { book: Book }) {
  const { id, cases } = book;
  // By the last label that was checked, so that filling a gap moves no case onto a page that was passed.
  const [checked, setChecked, startOver] = useDraft<string | null>(`checked:${id}`, null);
  const [aloud, setAloud] = useDraft("read-aloud", false);
  const shownAward = useShownAward(id);
  const gapAfter = useMemo(() => {
    const gaps = gapsIn(cases.map((entry) => entry.case));
    return new Map(gaps.map((gap) => [keyOf(stepped(gap.last, -gap.size)), gap]));
  }, [book]);
  const start = checked
    ? Math.max(
        0,
        cases.findIndex((entry) => byLabel(entry, { case: checked }) > 0),
      )
    : 0;
  const page = cases.slice(start, start + AT_A_TIME);
  const stop = start + page.length;
  const canSpeak = "speechSynthesis" in window;
  useVoice(aloud && canSpeak ? page.map((entry) => `${s.caseName(entry.case)}: ${shownAward(entry)}.`) : []);

  const turnTo = (index: number) => setChecked(cases[index - 1]?.case ?? null);
  const next = () => {
    if (stop < cases.length) return turnTo(stop);
    startOver();
    go(`/books/${id}`, true);
    announce(b.checkedAll(cases.length));
  };
  const previous = () => turnTo(start - AT_A_TIME);
  useShortcuts({ Enter: next, ArrowRight: next, ArrowLeft: previous });

  const missing = (gap: Gap | undefined) =>
    gap && (
      <button type="button" class="bj-gap" onClick={() => correct(id, gap.first)}>
        {b.gapHere(gap.first, gap.last)}
      </button>
    );
  return (
    <>
      <Stage>
        <p class="muted small" role="status">
          {page.length ? b.checking(start + 1, stop, cases.length) : b.empty}
        </p>
        <ol class="bj-read-back">
          {page.map((entry) => (
            <li key={entry.case}>
              <button type="button" onClick={() => correct(id, entry.case, entry, shownAward(entry))}>
                {s.caseName(entry.case)} <b translate={false}>{shownAward(entry)}</b>
              </button>
              {missing(gapAfter.get(keyOf(entry.case)))}
            </li>
          ))}
        </ol>
        {canSpeak && <Toggle label={b.readAloud} value={aloud} onChange={setAloud} />}
      </Stage>
      <Actions>
        <div class="row">
          <Button disabled={!start} onClick={previous}>
            {t.back}
          </Button>
          <Button kind="primary" disabled={!page.length} onClick={next}>
            {b.allRight}
          </Button>
        </div>
      </Actions>
    </>
  );
}
