import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import type { GameId, Schemas } from "../api/types";
import { clubWords, monthAndYear } from "../strings/club";
import { historyWords as words } from "../strings/club-history";
import { Button } from "../ui/controls";
import { Stage } from "../ui/page";
import { go } from "../ui/router";
import { Download } from "./files";
import { GameChoice, NoGames } from "./games";
import { ClubFrame } from "./pieces";
import { type Place, resultCount } from "./place";
import { Unread, useReading } from "./reading";
import { ResultList, type ResultListProps } from "./result";

const PER_PAGE = 20;
const MOST_PAGES = 100_000;

interface ResultsProps {
  place: Place;
  game: GameId | undefined;
  /** From 1. */
  page: number;
}

function ByMonth({ place, results, mixed }: ResultListProps) {
  const months = [...new Set(results.map(({ at_ms }) => monthAndYear(at_ms)))];
  return (
    <>
      {months.map((month) => (
        <Fragment key={month}>
          <h2 class="label">{month}</h2>
          <ResultList
            place={place}
            mixed={mixed}
            results={results.filter(({ at_ms }) => monthAndYear(at_ms) === month)}
          />
        </Fragment>
      ))}
    </>
  );
}

function OnePage({ place, game, page }: ResultsProps) {
  const after = (page - 1) * PER_PAGE;
  const query = `after=${after}&limit=${PER_PAGE}${game ? `&game=${game}` : ""}`;
  const reply = useReading<Schemas["ResultPage"]>(`${place.api}/results?${query}`);
  const turnTo = (other: number) => go(`${place.address}/results/${game ?? "all"}/${other}`, true);
  const pages = Math.max(1, Math.ceil(resultCount(place, game) / PER_PAGE));
  // The last result on the last page may have been deleted.
  useEffect(() => void (page > pages && turnTo(pages)), [page, pages]);
  if (!reply?.ok || page > pages) return <Unread reply={reply} />;
  const { results, total } = reply.data;
  if (!total) return <NoGames place={place} game={game} />;
  return (
    <>
      <ByMonth place={place} results={results} mixed={!game} />
      {pages > 1 && (
        <nav class="club-pages" aria-label={words.pages}>
          <Button disabled={page === 1} onClick={() => turnTo(page - 1)}>
            {words.newer}
          </Button>
          <p class="muted small centred">{words.range(after + 1, after + results.length, total)}</p>
          <Button disabled={page === pages} onClick={() => turnTo(page + 1)}>
            {words.older}
          </Button>
        </nav>
      )}
      <Download path={`${place.api}/results.csv`}>{words.csv}</Download>
    </>
  );
}

export function Results({ place, game, page }: ResultsProps) {
  return (
    <ClubFrame place={place} title={clubWords.results}>
      <Stage>
        <GameChoice place={place} page="results" game={game} />
        <OnePage place={place} game={game} page={Math.min(MOST_PAGES, Math.max(1, Math.floor(page) || 1))} />
      </Stage>
    </ClubFrame>
  );
}
