import { Tile } from "../screens/home";
import { club } from "../session/club";
import { clubWords as words } from "../strings/club";
import { historyWords } from "../strings/club-history";
import { list } from "../strings/format";
import { Button } from "../ui/controls";
import { Page, Stage } from "../ui/page";
import { openSheet } from "../ui/sheet";
import { OpenFile, SaveFile } from "./files";
import { JoinLink, ShutOut } from "./no-club";
import { Leave, Parting } from "./parting";
import { ClubName, Crest, Name, Renaming } from "./pieces";
import { asGame, type Place, resultCount } from "./place";

function ForKeepers({ place }: { place: Place }) {
  const { regulars, phones, parting } = words;
  return (
    <>
      <Tile
        to="/club/regulars"
        icon="people"
        title={regulars.title}
        lines={[regulars.many(place.view.regulars.length)]}
      />
      <Tile to="/shelf" icon="cards" title={words.shelf} lines={[words.shelfAbout]} />
      <Tile to="/club/phones" icon="phone" title={phones.title} lines={[phones.about]} />
      <h2 class="label">{words.keeping}</h2>
      <p class="muted small">{words.onlyHere}</p>
      <div class="row roomy">
        <SaveFile />
        <OpenFile />
        <JoinLink />
      </div>
      <Button kind="quiet" onClick={() => openSheet(parting.title, <Parting place={place} />)}>
        {parting.title}
      </Button>
    </>
  );
}

function ForReaders({ place }: { place: Place }) {
  const { regulars, sets } = place.view;
  return (
    <>
      {regulars.length > 0 && (
        <>
          <h2 class="label">{words.regulars.title}</h2>
          <p translate={false}>{list(regulars.map(({ name }) => name))}</p>
        </>
      )}
      {sets.length > 0 && <h2 class="label">{words.setsOnShelf}</h2>}
      <ul class="rows">
        {sets.map(({ id, name, game }) => (
          <li key={id} class="spread">
            <Name>{name}</Name>
            <small class="muted">{historyWords.shortTitles[asGame(game) ?? "blind-justice"]}</small>
          </li>
        ))}
      </ul>
      <p class="muted small">{words.readerAbout}</p>
      <Leave place={place} />
    </>
  );
}

/** The club's front page. */
export function Hub({ place, title }: { place: Place; title: string }) {
  const { view, keeper, address } = place;
  const questions = keeper && club.value?.questions;
  const naming = view.name ? words.rename : words.nameIt;
  const rename = () =>
    openSheet(naming, <Renaming optional path={place.api} label={words.clubName} name={view.name} />);
  return (
    <Page title={title}>
      <Stage>
        <ShutOut />
        <Crest icon="home" label={words.since(view.made_ms)} title={<ClubName name={view.name} />}>
          {keeper && (
            <Button kind="quiet" onClick={rename}>
              {naming}
            </Button>
          )}
        </Crest>
        {questions ? (
          <Tile
            to="/club/questions"
            icon="book"
            title={words.questions.title}
            lines={[words.questions.waiting(questions)]}
          />
        ) : null}
        <Tile to={`${address}/history`} icon="trophy" title={words.history} lines={[words.historyAbout]} />
        <Tile
          to={`${address}/results`}
          icon="journal"
          title={words.results}
          lines={[words.games(resultCount(place))]}
        />
        {keeper ? <ForKeepers place={place} /> : <ForReaders place={place} />}
      </Stage>
    </Page>
  );
}
