import type { GameId, Schemas } from "../api/types";
import { historyWords as words } from "../strings/club-history";
import { number } from "../strings/format";
import { onlyLosers } from "./outcome";
import { Face, Name } from "./pieces";
import { coloursOf, type Place } from "./place";
import { RatingChart } from "./rating-chart";
import { Unread, useReading } from "./reading";

function Rivalry({ rival: { name, ahead, level, behind }, colour }: { rival: Schemas["Rival"]; colour: number }) {
  return (
    <li class="club-line">
      <Face name={name} colour={colour} />
      <span class="club-words">
        <b>
          <Name>{name}</Name>
        </b>
        <span class="club-scale" aria-hidden="true">
          {Object.entries({ ahead, level, behind }).map(
            ([part, games]) => games > 0 && <i key={part} class={part} style={{ flexGrow: games }} />,
          )}
        </span>
        <small class="muted">{words.rivalry(ahead, level, behind)}</small>
      </span>
      <span class="figure club-end" aria-hidden="true">
        {words.score(ahead, behind)}
      </span>
    </li>
  );
}

/** How one regular has fared at a game. */
export function HeadToHead({ place, game, regular }: { place: Place; game: GameId; regular: string }) {
  const reply = useReading<Schemas["HeadToHead"]>(`${place.api}/regulars/${regular}?game=${game}`);
  if (!reply?.ok) return <Unread reply={reply} />;
  const { standing, points, rivals } = reply.data;
  if (!standing) return <p class="muted">{words.noRivals}</p>;
  const colourOf = coloursOf(place);
  const figures = [
    [words.rating, standing.rating],
    [words.played, standing.played],
    [words.won(onlyLosers(game)), standing.won],
  ] as const;
  return (
    <>
      <dl class="club-figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt class="label">{label}</dt>
            <dd class="figure">{number(figure)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small centred">
        {[words.shortTitles[game], words.lastPlayed(standing.last_ms)].join(" · ")}
        {standing.best_score !== null && <span class="club-below">{words.bestScore(standing.best_score)}</span>}
      </p>
      <h3 class="label">{words.headToHead}</h3>
      {rivals.length === 0 && <p class="muted">{words.noRivals}</p>}
      <ul class="club-list">
        {rivals.map((rival) => (
          <Rivalry key={rival.id} rival={rival} colour={colourOf(rival.id)} />
        ))}
      </ul>
      {points.length > 1 && (
        <>
          <h3 class="label">{words.ratings}</h3>
          <RatingChart place={place} careers={[{ id: regular, name: standing.name, points }]} />
        </>
      )}
    </>
  );
}
