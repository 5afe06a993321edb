import type { GameId, Schemas } from "../api/types";
import { games } from "../games/registry";
import { recentTables } from "../session/recent";
import { historyWords as words } from "../strings/club-history";
import { computerWords } from "../strings/computers";
import { day, money, number, timeOfDay } from "../strings/format";
import { askFirst } from "../ui/ask-first";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { announce } from "../ui/messages";
import { Link } from "../ui/router";
import { closeAfter, openSheet } from "../ui/sheet";
import { byline, headline, onlyLosers, singledOut } from "./outcome";
import { Line, Name } from "./pieces";
import type { Place } from "./place";
import { changeClub } from "./reading";
import { Plaques } from "./records";

type Result = Schemas["GameResult"];

const gameOf = (result: Result) => result.game as GameId;

function Places({ result }: { result: Result }) {
  const singled = singledOut(result);
  const roles = games[gameOf(result)].roles;
  const byPlace = result.players.map((player, seat) => ({ player, seat }));
  byPlace.sort((one, other) => one.player.place - other.player.place);
  return (
    <ol class="club-list">
      {byPlace.map(({ player, seat }) => (
        <li key={seat} class="club-line">
          {!onlyLosers(result.game) && <span class="club-rank">{number(player.place)}</span>}
          <span class="club-words">
            <b>
              <Name>{player.name}</Name>{" "}
              {singled.includes(player) && (
                <span class={player.won ? "tag brass" : "tag bad"}>
                  {player.won ? words.winner : words.underArrest}
                </span>
              )}
              {player.computer && <span class="tag">{computerWords.kinds[player.computer]}</span>}
              {player.left && <span class="tag">{words.wentHome}</span>}
            </b>
            {roles && <small class="muted">{roles[seat]}</small>}
          </span>
          {player.score !== null && <b class="club-end">{money(player.score)}</b>}
        </li>
      ))}
    </ol>
  );
}

function ResultSheet({ place, result }: { place: Place; result: Result }) {
  const strike = async () => {
    if (!(await askFirst({ title: words.deleteTitle, text: words.deleteText, yes: words.deleteYes }))) return;
    if ((await closeAfter(changeClub("DELETE", `${place.api}/results/${result.id}`))) !== undefined)
      announce(words.deleted);
  };
  const when = [words.shortTitles[gameOf(result)], day(result.at_ms)];
  const how = [
    words.length(result.minutes, timeOfDay(result.at_ms)),
    words.endings[result.reason],
    words.cards[result.cards],
  ];
  return (
    <>
      <p>
        {when.join(" · ")}
        <small class="muted club-below">{how.filter(Boolean).join(" · ")}</small>
      </p>
      <Places result={result} />
      {/* The richest is plain from the places above. */}
      <Plaques title={words.highlights} feats={result.feats.filter(({ kind }) => kind !== "richest")} />
      <div class="row roomy">
        <a class="button plain" href={result.bg_stats_url} target="_blank" rel="noreferrer">
          {words.bgStats}
        </a>
        {recentTables().some(({ code }) => code === result.code) && (
          <Link to={`/t/${result.code}`} class="button plain">
            {words.openTable}
          </Link>
        )}
      </div>
      {place.keeper && (
        <Button kind="danger" onClick={strike}>
          {words.delete}
        </Button>
      )}
    </>
  );
}

function ResultLine({ place, result, mixed }: { place: Place; result: Result; mixed: boolean }) {
  const score = singledOut(result)[0]?.score;
  const facts = [words.shortDay(result.at_ms), mixed ? words.shortTitles[gameOf(result)] : score && money(score)];
  return (
    <Line onClick={() => openSheet(headline(result), <ResultSheet place={place} result={result} />)}>
      <span class="emblem">
        <Icon name={games[gameOf(result)].icon} />
      </span>
      <span class="club-words">
        <b class="club-headline">{headline(result)}</b>
        <small>{byline(result)}</small>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name="next" />
    </Line>
  );
}

export interface ResultListProps {
  place: Place;
  results: Result[];
  /** They are of several games, so each says which. */
  mixed: boolean;
}

export function ResultList({ place, results, mixed }: ResultListProps) {
  return (
    <ol class="club-list">
      {results.map((result) => (
        <ResultLine key={result.id} place={place} result={result} mixed={mixed} />
      ))}
    </ol>
  );
}
