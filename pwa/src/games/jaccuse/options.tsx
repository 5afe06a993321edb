import { lazy } from "../../session/lazy";
import { s } from "../../strings/jaccuse-setup";
import type { OptionsProps } from "../../table/contract";
import { Choice, Toggle } from "../../ui/controls";
import { Select } from "./select";
import { castOf, NOTHING_TYPED, picksOf, type Setup } from "./setup";

const Editor = lazy(async () => (await import("./editor")).Editor);

const CLOCKS = [15, 30, 60, 120];
const MOST_SEATS = 6;

function Casting({ options, onChange, players }: OptionsProps<Setup>) {
  const cast = castOf(options);
  const picks = picksOf(options);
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
            value={picked}
            onChange={(name) => pick(seat, name)}
          />
        ))}
      </div>
    </details>
  );
}

export function Options(props: OptionsProps<Setup>) {
  const { options, onChange, players } = props;
  const cards = options.cards ?? "box";
  return (
    <>
      <Choice
        label={s.majority}
        options={Object.entries(s.majorities) as [Setup["majority"], string][]}
        value={options.majority ?? "over-half"}
        onChange={(majority) => onChange({ majority })}
      />
      {cards === "app" && (
        <>
          <Choice<number | null>
            label={s.clock}
            options={[[null, s.noClock], ...CLOCKS.map((seconds) => [seconds, s.seconds(seconds)] as const)]}
            value={options.vote_seconds ?? null}
            onChange={(vote_seconds) => onChange({ vote_seconds })}
          />
          {options.vote_seconds && <p class="muted small">{s.clockHint}</p>}
        </>
      )}
      <Toggle
        label={s.own}
        hint={s.ownHint[cards]}
        value={options.own ?? false}
        onChange={(own) => onChange({ own })}
      />
      {options.own && (
        <Editor
          typed={options.typed ?? NOTHING_TYPED}
          players={players.length}
          onChange={(typed) => onChange({ typed })}
        />
      )}
      <Casting {...props} />
    </>
  );
}
