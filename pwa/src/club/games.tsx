import type { ComponentChildren } from "preact";
import type { GameId } from "../api/types";
import { gameIds, games } from "../games/registry";
import { clubWords } from "../strings/club";
import { historyWords as words } from "../strings/club-history";
import { Choice } from "../ui/controls";
import { Icon, type IconName } from "../ui/icons";
import { go, Link } from "../ui/router";
import { Empty } from "./pieces";
import { gamesPlayed, type Place } from "./place";

interface GameChoiceProps {
  place: Place;
  page: "history" | "results";
  game: GameId | undefined;
}

const tab = (icon: IconName, title: string) => (
  <>
    <Icon name={icon} />
    {title}
  </>
);

/** Picks among the games that the club has played. They keep their order, whichever was played last. */
export function GameChoice({ place, page, game }: GameChoiceProps) {
  const played = gamesPlayed(place);
  const offered = gameIds.filter((id) => played.includes(id) || id === game);
  if (offered.length < 2) return null;
  const options: [string, ComponentChildren][] = offered.map((id) => [id, tab(games[id].icon, words.shortTitles[id])]);
  if (page === "results") options.unshift(["all", tab("journal", words.allGames)]);
  const choose = (id: string) => go(`${place.address}/${page}/${id}`, true);
  return (
    <div class="club-games">
      <Choice label={words.game} options={options} value={game ?? "all"} onChange={choose} />
    </div>
  );
}

/** For a club that has finished no game, or none of that one. */
export function NoGames({ place, game }: { place: Place; game: GameId | undefined }) {
  const ofAny = place.keeper ? words.empty : words.emptyForReaders;
  return (
    <Empty icon="trophy" title={words.emptyTitle} text={game ? words.noneOf(words.shortTitles[game]) : ofAny}>
      {place.keeper && (
        <Link to={game ? `/new/${game}` : "/"} class="button primary">
          {clubWords.none.openTable}
        </Link>
      )}
    </Empty>
  );
}
