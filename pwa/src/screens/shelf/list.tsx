import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { mayEdit, shelf } from "../../games/blind-justice/shelf";
import { gameIds, games } from "../../games/registry";
import { club, refreshClub } from "../../session/club";
import type { SetCover, ShelfSet } from "../../session/club-types";
import { lazy } from "../../session/lazy";
import { isReadable, summaryOf } from "../../setup/forms";
import { notMoved } from "../../setup/released";
import { coversOf, useSets } from "../../setup/sets";
import { gameTitles } from "../../strings/notices";
import { shelfWords as words } from "../../strings/shelf";
import { Button } from "../../ui/controls";
import { Icon, type IconName } from "../../ui/icons";
import { Page, Stage, Strip } from "../../ui/page";
import { Link } from "../../ui/router";
import { openSheet } from "../../ui/sheet";
import { SetActions } from "./actions";
import { useSetDraft } from "./drafts";
import { Item } from "./pieces";

const ManageBook = lazy(async () => (await import("../../games/blind-justice/books/manage")).Manage);

interface SectionProps {
  icon: IconName;
  title: string;
  add: { to: string; label: string };
  children: ComponentChildren;
}

function Section({ icon, title, add, children }: SectionProps) {
  return (
    <section class="shelf-section" aria-label={title}>
      <header>
        <span class="emblem">
          <Icon name={icon} />
        </span>
        <h2>{title}</h2>
        <Link to={add.to} class="button quiet" label={add.label}>
          <Icon name="plus" />
          <span>{words.add}</span>
        </Link>
      </header>
      <ul class="rows">{children}</ul>
    </section>
  );
}

function SetItem({ cover, set }: { cover: SetCover; set: ShelfSet | undefined }) {
  const [, setDraft, , edited] = useSetDraft(cover.id);
  const setup = games[cover.game].setup();
  const about = setup && set && (isReadable(setup, set.options) ? summaryOf(setup, set.options) : words.unreadable);
  // Or the draft would take this phone's own renaming for another phone's change.
  const onRenamed = ({ id, name, revision }: ShelfSet) =>
    setDraft((draft) =>
      draft?.source?.revision === cover.revision ? { ...draft, name, source: { id, revision } } : draft,
    );
  return (
    <Item
      to={`/shelf/sets/${cover.id}`}
      name={cover.name}
      about={about || ""}
      tag={edited ? words.unsaved : !cover.ready && words.unfinished}
      onMore={() => openSheet(cover.name, <SetActions set={cover} onRenamed={onRenamed} />)}
    />
  );
}

function GameSets({ game }: { game: GameId }) {
  const sets = useSets(game);
  const [unsaved] = useSetDraft(game);
  const add = { to: `/shelf/new/${game}`, label: words.newSetFor(gameTitles[game]) };
  return (
    <Section icon={games[game].icon} title={gameTitles[game]} add={add}>
      {unsaved && <Item to={add.to} name={unsaved.name || words.newSet} about="" tag={words.notSavedYet} />}
      {coversOf(game).map((cover) => (
        <SetItem key={cover.id} cover={cover} set={sets?.find(({ id }) => id === cover.id)} />
      ))}
    </Section>
  );
}

function Books() {
  return (
    <Section icon="book" title={words.verdictBooks} add={{ to: "/books", label: words.addBook }}>
      {shelf.value.map((book) => {
        const name = book.name || words.untitledBook;
        return (
          <Item
            key={book.id}
            to={`/books/${book.id}`}
            name={name}
            about={words.cases(book.count)}
            tag={!mayEdit(book.id) && words.readOnly}
            onMore={() => openSheet(name, <ManageBook book={book} onRenamed={refreshClub} />)}
          />
        );
      })}
    </Section>
  );
}

export function Shelf() {
  const [answered, setAnswered] = useState(true);
  const read = async () => setAnswered(await refreshClub());
  useEffect(() => void read(), []);
  return (
    <Page title={words.title}>
      {!answered && (
        <Strip warning text={words.offline}>
          <Button onClick={read}>{words.tryAgain}</Button>
        </Strip>
      )}
      {notMoved.value && <Strip warning text={words.notMoved(notMoved.value)} />}
      <Stage>
        <p class="muted">{words.intro}</p>
        {gameIds.map((game) => (
          <GameSets key={game} game={game} />
        ))}
        <Books />
        {club.value && (
          <Link to="/shelf/bin" class="button plain">
            {words.binCount(club.value.binned)}
          </Link>
        )}
      </Stage>
    </Page>
  );
}
