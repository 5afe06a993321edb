import { useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { p } from "../../../strings/blind-justice-photos";
import { Button } from "../../../ui/controls";
import { AmountPad } from "../../../ui/keypad";
import { closeSheet } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import { clashOf, type Figure, type InBook, type Row } from "./checking";
import { Cutout } from "./cutout";

interface Props {
  row: Row;
  /** What the row stands at now. */
  start: Pick<Row, "case" | "award">;
  inBook: InBook;
  onDecide: (figure: Figure | null) => void;
}

export function Correction({ row, start, inBook, onDecide }: Props) {
  const [label, setLabel] = useState(start.case);
  const [numbering, setNumbering] = useState(false);
  const decide = (award: number | null) => () => {
    onDecide(award === null ? null : { case: label, award });
    closeSheet();
  };
  const renumber = (typed: string) => () => {
    setLabel(typed);
    setNumbering(false);
  };
  const clash = clashOf({ case: label, award: start.award }, inBook);
  return (
    <>
      <Cutout row={row} />
      {numbering ? (
        <CaseNumber>
          {(typed) => (
            <Button kind="primary" onClick={renumber(typed || label)}>
              {p.useNumber(typed || label)}
            </Button>
          )}
        </CaseNumber>
      ) : (
        <>
          <div class="row">
            <Button onClick={() => setNumbering(true)}>
              {s.caseName(label)} <small>{p.renumber}</small>
            </Button>
            <Button onClick={decide(null)}>{p.leaveOut}</Button>
          </div>
          {clash !== undefined && <p class="small bad">{p.clash(clash)}</p>}
          <AmountPad label={p.award}>
            {(typed) => {
              const award = typed ?? start.award;
              return (
                <div class="row">
                  <Button onClick={decide(0)}>{p.noAward}</Button>
                  <Button kind="primary" disabled={award === null} onClick={decide(award)}>
                    {award === null ? p.useIt : p.use(award)}
                  </Button>
                </div>
              );
            }}
          </AmountPad>
        </>
      )}
    </>
  );
}
