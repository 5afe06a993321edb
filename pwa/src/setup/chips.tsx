import "./setup.css";
import { useState } from "preact/hooks";
import { club } from "../session/club";
import type { SetCover } from "../session/club-types";
import { shelfWords as words } from "../strings/shelf";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { sameName } from "./names";

interface Chip {
  key: string;
  name: string;
  note?: string | undefined;
  chosen: boolean;
  disabled?: boolean;
  onTap: () => unknown;
}

/** Any of several. Each keeps its place and its size when it is chosen. */
function Chips({ label, chips, most }: { label: string; chips: Chip[]; most: number }) {
  const [all, setAll] = useState(false);
  if (!chips.length) return null;
  const folded = !all && chips.length > most + 1;
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      <div>
        {chips.slice(0, folded ? most : undefined).map(({ key, name, note, chosen, disabled, onTap }) => (
          <button key={key} type="button" data-repeat aria-pressed={chosen} disabled={disabled} onClick={onTap}>
            <Icon name={chosen ? "check" : "plus"} />
            <span>
              <bdi translate={false}>{name}</bdi> {note && <small class="muted">{note}</small>}
            </span>
          </button>
        ))}
        {folded && (
          <Button kind="quiet" onClick={() => setAll(true)}>
            {words.showMore(chips.length - most)}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

const SETS_SHOWN = 4;

export function ShelfChoice(props: { covers: SetCover[]; chosen: string[]; onChoose: (id: string) => unknown }) {
  const chips = props.covers.map(({ id, name, ready }) => ({
    key: id,
    name,
    note: ready ? undefined : words.unfinished,
    chosen: props.chosen.includes(id),
    onTap: () => props.onChoose(id),
  }));
  return <Chips label={words.fromShelf} chips={chips} most={SETS_SHOWN} />;
}

const REGULARS_SHOWN = 8;

interface RegularsProps {
  seated: string[];
  full: boolean;
  onSeat: (name: string) => unknown;
  /** Without it, a regular who has a seat can't be tapped. */
  onUnseat?: (name: string) => unknown;
}

export function Regulars({ seated, full, onSeat, onUnseat }: RegularsProps) {
  const chips = (club.value?.regulars ?? []).map(({ id, name }) => {
    const seat = seated.find((other) => sameName(other, name));
    const onTap = () => (seat ? onUnseat?.(seat) : onSeat(name));
    return { key: id, name, chosen: Boolean(seat), disabled: seat ? !onUnseat : full, onTap };
  });
  return <Chips label={words.regulars} chips={chips} most={REGULARS_SHOWN} />;
}
