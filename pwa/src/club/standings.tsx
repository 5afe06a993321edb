import { useState } from "preact/hooks";
import type { GameId, Schemas } from "../api/types";
import { historyWords as words } from "../strings/club-history";
import { computerWords } from "../strings/computers";
import { number, signed } from "../strings/format";
import { Button } from "../ui/controls";
import { openSheet } from "../ui/sheet";
import { HeadToHead } from "./head-to-head";
import { onlyLosers, rankAmong } from "./outcome";
import { Crest, Face, Line, Name } from "./pieces";
import { coloursOf, type Place } from "./place";

type Standing = Schemas["Standing"];

const SHOWN_AT_FIRST = 10;
const STREAK_FROM = 3;

export function Leader({ game, games, standings }: { game: GameId; games: number; standings: Standing[] }) {
  const leaders = standings.filter(({ rating }) => rating === standings[0]?.rating);
  const [leader, next] = [leaders[0], standings[leaders.length]];
  const title = next || leaders.length === 1 ? words.leaders(leaders.map(({ name }) => name)) : words.allLevel;
  return (
    <Crest icon="trophy" label={words.leads(words.shortTitles[game], games)} title={title}>
      {leader && next && <p>{words.leadBy(leader.rating - next.rating, next.name)}</p>}
    </Crest>
  );
}

function Rating({ rating, change }: Standing) {
  return (
    <span class="club-end">
      <span class="unseen">{words.rating}</span>
      <b class="figure">{number(rating)}</b>
      {change !== 0 && (
        <small class={change > 0 ? "good" : "bad"}>
          {signed(change)} <span class="unseen">{words.inLastGame}</span>
        </small>
      )}
    </span>
  );
}

export function StandingList({ place, game, standings }: { place: Place; game: GameId; standings: Standing[] }) {
  const [all, setAll] = useState(false);
  const colourOf = coloursOf(place);
  const shown = all ? standings : standings.slice(0, SHOWN_AT_FIRST);
  const open = ({ id, name }: Standing) =>
    openSheet(name, <HeadToHead place={place} game={game} regular={id} />, { tall: true });
  return (
    <>
      <ol class="club-list" aria-label={words.standings}>
        {shown.map((standing) => (
          <Line key={standing.id} onClick={() => open(standing)}>
            <span class="club-rank">{number(rankAmong(standings, standing.rating))}</span>
            <Face name={standing.name} colour={colourOf(standing.id)} />
            <span class="club-words">
              <b>
                <Name>{standing.name}</Name>
              </b>
              <small class="muted">
                {words.tally(standing.won, standing.played, onlyLosers(game))}{" "}
                {standing.streak >= STREAK_FROM && <span class="tag brass">{words.streak(standing.streak)}</span>}{" "}
                {standing.with_computers ? (
                  <span class="tag">{computerWords.gamesWith(standing.with_computers)}</span>
                ) : null}
              </small>
            </span>
            <Rating {...standing} />
          </Line>
        ))}
      </ol>
      {shown.length < standings.length && (
        <Button onClick={() => setAll(true)}>{words.showAll(standings.length)}</Button>
      )}
      <p class="muted small centred">{words.tapForRivals}</p>
    </>
  );
}
