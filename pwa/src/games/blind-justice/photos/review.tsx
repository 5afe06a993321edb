import { useEffect, useMemo, useState } from "preact/hooks";
import { insist, type Reply } from "../../../api/client";
import { Loading } from "../../../session/lazy";
import { s } from "../../../strings/blind-justice";
import { p } from "../../../strings/blind-justice-photos";
import { askFirst } from "../../../ui/ask-first";
import { Button } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { Icon } from "../../../ui/icons";
import { announce, complaint } from "../../../ui/messages";
import { Actions, Page, Stage, Strip } from "../../../ui/page";
import { go } from "../../../ui/router";
import { openSheet } from "../../../ui/sheet";
import { whileBusy } from "../../../ui/tap-guard";
import type { Book } from "../books/kept";
import { amendCopy, useBook } from "../books/library";
import { caseLabelled } from "../books/search";
import { tokenOf } from "../shelf";
import {
  asRead,
  clashOf,
  type Decisions,
  type Figure,
  type InBook,
  outcome,
  type ReadPage,
  type Row,
  sorted,
} from "./checking";
import { Correction } from "./correction";
import { Cutout } from "./cutout";
import { pagePath } from "./pages";

/** A cut-out any wider would be too small to read with the figure beside it, so the figure goes below. */
const WIDEST_BESIDE = 460;

interface RowProps {
  row: Row;
  /** Undefined until the owner has said. */
  decision: Figure | null | undefined;
  inBook: InBook;
  onDecide: (figure: Figure | null) => void;
}

const isChanged = ({ row, decision }: RowProps) =>
  Boolean(decision) && (decision?.case !== row.case || decision.award !== row.award);

function correct({ row, decision, inBook, onDecide }: RowProps) {
  openSheet(p.change, <Correction row={row} start={decision ?? row} inBook={inBook} onDecide={onDecide} />);
}

function Reading(props: RowProps) {
  const { case: label, award } = props.decision ?? props.row;
  const note = props.decision === null ? p.leftOut : isChanged(props) && p.changed;
  return (
    <span class={props.decision === null ? "bj-reading out" : "bj-reading"}>
      <small class="muted">{[s.caseName(label), note].filter(Boolean).join(" · ")}</small>
      <b>{award === null ? p.noFigure : p.figure(award)}</b>
    </span>
  );
}

function DoubtfulRow(props: RowProps) {
  const { row, decision, inBook, onDecide } = props;
  const clash = clashOf(row, inBook);
  const answer = (text: string, chosen: boolean, onClick: () => void) => (
    <button type="button" data-repeat aria-pressed={chosen} onClick={onClick}>
      {text}
    </button>
  );
  return (
    <li class={decision === undefined ? "card stack bj-doubtful open" : "card stack bj-doubtful"}>
      <Cutout row={row} />
      <Reading {...props} />
      <p class="small">
        <Icon name={decision === undefined ? "alert" : "check"} /> {row.doubt && p.reasons[row.doubt]}{" "}
        {clash !== undefined && p.clash(clash)}
      </p>
      <fieldset class="choice" aria-label={p.decide(row.case)}>
        <div>
          {answer(p.leaveOut, decision === null, () => onDecide(null))}
          {answer(row.award === null ? p.enter : p.change, isChanged(props), () => correct(props))}
          {row.award !== null && answer(p.right, Boolean(decision) && !isChanged(props), () => onDecide(asRead(row)))}
        </div>
      </fieldset>
    </li>
  );
}

function ClearRow(props: RowProps) {
  const layout = props.row.cutout.width > WIDEST_BESIDE ? "bj-clear wide" : "bj-clear";
  return (
    <li>
      <button type="button" class={layout} onClick={() => correct(props)}>
        <Cutout row={props.row} />
        <Reading {...props} />
      </button>
    </li>
  );
}

function Figures({ book, page, back }: { book: Book; page: ReadPage; back: string }) {
  const [decisions, setDecisions, forget] = useDraft<Decisions>(`photo:${page.id}`, {});
  const inBook = (label: string) => caseLabelled(book, label)?.award;
  const rows = useMemo(() => sorted(page, inBook), [page, book]);
  const { cases, unchecked } = outcome(rows, decisions);
  const propsOf = (row: Row): RowProps => ({
    row,
    inBook,
    decision: decisions[row.cutout.url],
    onDecide: (figure) => setDecisions((earlier) => ({ ...earlier, [row.cutout.url]: figure })),
  });
  const finish = async (method: string, action: string, body?: unknown) => {
    const reply = await whileBusy(
      insist(method, pagePath(book.id, page.id) + action, body, { token: tokenOf(book.id) }),
    );
    complaint.value = reply.ok ? null : reply.problem.detail;
    if (!reply.ok) return false;
    forget();
    go(back, true);
    return true;
  };
  const confirm = async () => {
    const warning = { title: p.unchecked(unchecked), text: p.uncheckedText, yes: p.addTheRest, no: p.goOn };
    if (unchecked && !(await askFirst(warning))) return;
    if (!(await finish("POST", "/confirm", { cases }))) return;
    announce(p.added(cases.length));
    void amendCopy(book.id, cases);
  };
  const discard = async () => {
    if (await askFirst({ title: p.discardTitle, text: p.discardText, yes: p.discardYes })) await finish("DELETE", "");
  };
  return (
    <>
      <Stage>
        {rows.doubtful.length > 0 && (
          <>
            <h2 class="label">{p.doubtful}</h2>
            <ul class="stack">
              {rows.doubtful.map((row) => (
                <DoubtfulRow key={row.cutout.url} {...propsOf(row)} />
              ))}
            </ul>
          </>
        )}
        {rows.clear.length > 0 && (
          <>
            <h2 class="label">{p.clear}</h2>
            <p class="muted small">{p.clearHint}</p>
            <ul class="card bj-clear-rows">
              {rows.clear.map((row) => (
                <ClearRow key={row.cutout.url} {...propsOf(row)} />
              ))}
            </ul>
          </>
        )}
        <Button kind="danger" onClick={discard}>
          {p.discard}
        </Button>
      </Stage>
      <Actions>
        {rows.doubtful.length > 0 && (
          <p class="muted small centred" role="status">
            {unchecked ? p.toCheck(unchecked) : p.allChecked}
          </p>
        )}
        <Button kind="primary" icon="check" disabled={!cases.length} onClick={confirm}>
          {p.add(cases.length)}
        </Button>
      </Actions>
    </>
  );
}

export function Review({ id, pageId }: { id: string; pageId: string }) {
  const { book, trouble } = useBook(id);
  const [reply, setReply] = useState<Reply<ReadPage>>();
  useEffect(() => void insist<ReadPage>("GET", pagePath(id, pageId)).then(setReply), []);
  const page = reply?.ok ? reply.data : undefined;
  const problem = reply?.ok === false ? reply.problem : trouble;
  const back = `/books/${id}/photos`;
  const subtitle = page?.first_case && page.last_case && p.cases(page.first_case, page.last_case);
  return (
    <Page title={p.check} subtitle={subtitle} back={back}>
      {problem && <Strip warning text={problem.detail} />}
      {book && page ? <Figures book={book} page={page} back={back} /> : !problem && <Loading />}
    </Page>
  );
}
