import { s } from "../../strings/jaccuse-setup";
import { askFirst } from "../../ui/ask-first";
import { Button, IconButton, TextField } from "../../ui/controls";
import { KINDS } from "./model";
import { leastCards, leastSuspects, MOST_CARDS, MOST_SUSPECTS } from "./mystery-faults";
import { Select } from "./select";
import { pileOf, type Sheet, type Typed } from "./setup";

const BLANK: Sheet = { name: "", role: "", motive: "", opportunity: "", weapon: "" };

function Tally({ have, least, most, what }: { have: number; least: number; most: number; what: "cards" | "suspects" }) {
  return <p class={have < least || have > most ? "small bad" : "small good"}>{s.tally(have, least, most, what)}</p>;
}

/** An owner's own suspects and evidence. */
export function Editor({
  typed,
  players,
  onChange,
}: {
  typed: Typed;
  players: number;
  onChange: (typed: Typed) => void;
}) {
  const { suspects } = typed;
  const edit = (changed: Partial<Typed>) => onChange({ ...typed, ...changed });
  const editSheet = (place: number, changed: Partial<Sheet>) =>
    edit({ suspects: suspects.map((sheet, other) => (other === place ? { ...sheet, ...changed } : sheet)) });
  const remove = async (sheet: Sheet, place: number) => {
    const warning = s.removeWarning(sheet.name.trim() || s.suspectNumber(place));
    if (Object.values(sheet).some(Boolean) && !(await askFirst(warning))) return;
    edit({ suspects: suspects.filter((other) => other !== sheet) });
  };
  return (
    <>
      <div class="card stack">
        <TextField label={s.scene} value={typed.scene} maxLength={200} onInput={(scene) => edit({ scene })} />
        <p class="muted small">{s.pilesHint}</p>
        {KINDS.map((kind) => (
          <TextField
            key={kind}
            multiline
            label={s.piles[kind]}
            value={typed[kind]}
            maxLength={16_000}
            onInput={(text) => edit({ [kind]: text })}
          />
        ))}
        <Tally
          have={KINDS.flatMap((kind) => pileOf(typed, kind)).length}
          least={leastCards(players)}
          most={MOST_CARDS}
          what="cards"
        />
      </div>
      {suspects.map((sheet, place) => (
        <section key={place} class="card stack" aria-label={s.suspectNumber(place)}>
          <div class="spread">
            <h3>{s.suspectNumber(place)}</h3>
            <IconButton icon="close" label={s.removeSuspect(place)} onClick={() => remove(sheet, place)} />
          </div>
          <TextField label={s.name} value={sheet.name} maxLength={60} onInput={(name) => editSheet(place, { name })} />
          <TextField label={s.role} value={sheet.role} maxLength={60} onInput={(role) => editSheet(place, { role })} />
          {KINDS.map((kind) => (
            <Select
              key={kind}
              label={s.exoneratedFrom(kind)}
              none={s.pickCard}
              names={pileOf(typed, kind).map(({ name }) => name)}
              value={sheet[kind]}
              onChange={(name) => editSheet(place, { [kind]: name })}
            />
          ))}
        </section>
      ))}
      <Tally have={suspects.length} least={leastSuspects(players)} most={MOST_SUSPECTS} what="suspects" />
      {suspects.length < MOST_SUSPECTS && (
        <Button icon="plus" onClick={() => edit({ suspects: [...suspects, { ...BLANK }] })}>
          {s.addSuspect}
        </Button>
      )}
    </>
  );
}
