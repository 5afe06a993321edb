import { b } from "../../../strings/blind-justice-books";
import { Button } from "../../../ui/controls";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { type Gap, missingIn } from "./labels";

const MOST_LISTED = 60;

interface Props {
  gaps: Gap[];
  onPick: (label: string) => void;
}

function GapList({ gaps, onPick }: Props) {
  const pick = (label: string) => () => {
    closeSheet();
    onPick(label);
  };
  return (
    <>
      <p class="muted">{b.gapsExplained}</p>
      <div class="row">
        {gaps.slice(0, MOST_LISTED).map((gap) => (
          <Button key={gap.first} onClick={pick(gap.first)}>
            {b.span(gap.first, gap.last)}
          </Button>
        ))}
      </div>
      {gaps.length > MOST_LISTED && <p class="muted small">{b.moreGaps(missingIn(gaps.slice(MOST_LISTED)))}</p>}
    </>
  );
}

/** How many numbers are missing, and the way to them. */
export function Gaps(props: Props) {
  const missing = missingIn(props.gaps);
  return (
    <Button kind="quiet" disabled={!missing} onClick={() => openSheet(b.gaps, <GapList {...props} />)}>
      {b.missing(missing)}
    </Button>
  );
}
