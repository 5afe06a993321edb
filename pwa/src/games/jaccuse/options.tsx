import "./cards.css";
import { translated } from "../../session/built-in-texts";
import { gameTexts } from "../../session/game-texts";
import type { FieldsProps, GameSetup } from "../../setup/contract";
import { secondsWith } from "../../setup/forms";
import { s } from "../../strings/jaccuse-setup";
import { shelfWords } from "../../strings/shelf";
import { Choice, Toggle } from "../../ui/controls";
import { Editor } from "./editor";
import { KINDS } from "./model";
import { faultsOf } from "./mystery-faults";
import { Select } from "./select";
import { castOf, isOwn, mysteryOf, picksOf, type Setup, typedOf } from "./setup";

const CLOCKS = [15, 30, 60, 120];
const MOST_SEATS = 6;

const castTexts = gameTexts("jaccuse");

function Casting({ form, onChange, players }: FieldsProps<Setup>) {
  const cast = castOf(form);
  const picks = picksOf(form);
  if (!cast.length) return null;
  const pick = (seat: number, name: string) =>
    onChange({ characters: name ? Object.assign([...picks], { [seat]: name }) : picks.slice(0, seat) });
  return (
    <details class="topic" open={picks.length > 0 || undefined}>
      <summary>{s.whoPlaysWhom}</summary>
      <p class="muted small">{s.pickHint}</p>
      <div class="stack">
        {[...picks, ""].slice(0, Math.min(cast.length, MOST_SEATS)).map((picked, seat) => (
          <Select
            key={seat}
            label={s.plays(players[seat] ?? s.seat(seat))}
            none={s.byLot}
            names={cast.filter((name) => name === picked || !picks.includes(name))}
            shown={(name) => translated(name, "name", isOwn(form) ? null : castTexts())}
            value={picked}
            onChange={(name) => pick(seat, name)}
          />
        ))}
      </div>
    </details>
  );
}

function Fields(props: FieldsProps<Setup>) {
  const { form, onChange, players } = props;
  const cards = form.cards ?? "box";
  return (
    <>
      <Choice
        label={s.majority}
        options={Object.entries(s.majorities) as [Setup["majority"], string][]}
        value={form.majority ?? "over-half"}
        onChange={(majority) => onChange({ majority })}
      />
      {cards === "app" && (
        <>
          <Choice<number | null>
            label={s.clock}
            options={[[null, s.noClock], ...secondsWith(CLOCKS, form.vote_seconds, s.seconds)]}
            value={form.vote_seconds ?? null}
            onChange={(vote_seconds) => onChange({ vote_seconds })}
          />
          {form.vote_seconds && <p class="muted small">{s.clockHint}</p>}
        </>
      )}
      <Toggle label={s.own} hint={s.ownHint[cards]} value={isOwn(form)} onChange={(own) => onChange({ own })} />
      {isOwn(form) && (
        <Editor typed={typedOf(form)} players={players.length} onChange={(typed) => onChange({ typed })} />
      )}
      <Casting {...props} />
    </>
  );
}

function linesOf(form: Setup): string[] {
  const mystery = mysteryOf(form);
  if (!mystery) return [];
  return [
    ...(mystery.scene ? [s.sceneLine(mystery.scene)] : []),
    ...mystery.suspects.map((sheet, place) =>
      s.suspectLine(
        sheet.name || s.suspectNumber(place),
        sheet.role ?? "",
        KINDS.map((kind) => sheet[kind]).filter(Boolean),
      ),
    ),
    ...mystery.evidence.map(({ type, name, story }) => s.cardLine(s.piles[type], name, story ?? "")),
  ];
}

export const setup: GameSetup<Setup> = {
  Fields,
  describe: ({ majority, vote_seconds, characters }) => [
    majority && shelfWords.option(s.majority, s.majorities[majority]),
    vote_seconds && shelfWords.option(s.clock, s.seconds(vote_seconds)),
    characters?.length && s.picksLine(characters),
  ],
  corrections: (form) => ({
    ...(form.vote_seconds && form.cards !== "app" && { vote_seconds: null }),
    ...(picksOf(form).length < (form.characters?.length ?? 0) && { characters: picksOf(form) }),
  }),
  own: {
    name: s.ownName,
    fields: ["mystery", "own", "typed"],
    inUse: (form) => {
      const mystery = mysteryOf(form);
      return mystery && { mystery };
    },
    switchOn: (form) => ({ ...form, own: true }),
    faults: (form, players) => (isOwn(form) ? faultsOf(mysteryOf(form), players) : []),
    summary: (form) => s.summary(mysteryOf(form)?.suspects.length ?? 0, mysteryOf(form)?.evidence.length ?? 0),
    lines: linesOf,
  },
};
