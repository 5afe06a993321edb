import "./history.css";
import type { GameId, Schemas } from "../api/types";
import { clubWords } from "../strings/club";
import { historyWords as words } from "../strings/club-history";
import { Stage } from "../ui/page";
import { Link } from "../ui/router";
import { GameChoice, NoGames } from "./games";
import { ClubFrame } from "./pieces";
import { gamesPlayed, type Place } from "./place";
import { RatingChart } from "./rating-chart";
import { Unread, useReading } from "./reading";
import { Plaques } from "./records";
import { ResultList } from "./result";
import { Leader, StandingList } from "./standings";

const LATEST = 3;

function Latest({ place, game }: { place: Place; game: GameId }) {
  const reply = useReading<Schemas["ResultPage"]>(`${place.api}/results?game=${game}&limit=${LATEST}`);
  if (!reply?.ok) return <Unread reply={reply} />;
  return (
    <>
      <h2 class="label">{words.latest}</h2>
      <ResultList place={place} mixed={false} results={reply.data.results} />
      <Link to={`${place.address}/results/${game}`} class="button plain">
        {words.allResults}
      </Link>
    </>
  );
}

function OneGame({ place, game }: { place: Place; game: GameId }) {
  const reply = useReading<Schemas["Standings"]>(`${place.api}/standings?game=${game}`);
  if (!reply?.ok) return <Unread reply={reply} />;
  const { games, standings, chart, records } = reply.data;
  if (!games) return <NoGames place={place} game={game} />;
  return (
    <>
      {standings.length ? (
        <>
          <Leader game={game} games={games} standings={standings} />
          <StandingList place={place} game={game} standings={standings} />
        </>
      ) : (
        <p class="muted">{words.nobodyRanked}</p>
      )}
      {games > 1 && chart.length > 0 && (
        <>
          <h2 class="label">{words.ratings}</h2>
          <RatingChart place={place} careers={chart} />
        </>
      )}
      <Plaques title={words.records} feats={records} />
      <Latest place={place} game={game} />
      <details class="topic">
        <summary>{words.howRated}</summary>
        {words.ratingRules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </details>
    </>
  );
}

/** One game's standings, chart and records. Without a `game`, it is the one that was played last. */
export function History({ place, game = gamesPlayed(place)[0] }: { place: Place; game: GameId | undefined }) {
  return (
    <ClubFrame place={place} title={clubWords.history}>
      <Stage>
        <GameChoice place={place} page="history" game={game} />
        {game ? <OneGame key={game} place={place} game={game} /> : <NoGames place={place} game={undefined} />}
      </Stage>
    </ClubFrame>
  );
}
