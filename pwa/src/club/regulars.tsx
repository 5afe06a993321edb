import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { clubWords } from "../strings/club";
import { askFirst } from "../ui/ask-first";
import { Button, TextField } from "../ui/controls";
import { Icon } from "../ui/icons";
import { announce } from "../ui/messages";
import { Stage } from "../ui/page";
import { closeAfter, openSheet } from "../ui/sheet";
import { ClubFrame, Empty, Face, Line, Name, Renaming } from "./pieces";
import { coloursOf, type Place } from "./place";
import { changeClub } from "./reading";

type Regular = Schemas["RegularView"];

const words = clubWords.regulars;
const LONGEST_NAME = 40;
const SEARCH_FROM = 12;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** In the order of the alphabet, which puts "Ben" beside "Benny". */
function RegularList(props: { place: Place; regulars: Regular[]; onPick: (regular: Regular) => unknown }) {
  const [query, setQuery] = useState("");
  const colourOf = coloursOf(props.place);
  const searchable = props.regulars.length >= SEARCH_FROM;
  const found = props.regulars
    .filter(({ name }) => !searchable || plain(name).includes(plain(query)))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <>
      {searchable && <TextField label={words.search} value={query} onInput={setQuery} maxLength={LONGEST_NAME} />}
      {found.length === 0 && <p class="muted centred">{words.noMatch}</p>}
      <ul class="club-list">
        {found.map((regular) => (
          <Line key={regular.id} onClick={() => props.onPick(regular)}>
            <Face name={regular.name} colour={colourOf(regular.id)} />
            <span class="club-words">
              <b>
                <Name>{regular.name}</Name>
              </b>
              <small class="muted">{words.about(regular.played, regular.last_ms)}</small>
            </span>
            <Icon name="next" />
          </Line>
        ))}
      </ul>
    </>
  );
}

function RegularSheet({ place, regular: { id, name } }: { place: Place; regular: Regular }) {
  const path = `${place.api}/regulars/${id}`;
  const others = place.view.regulars.filter((other) => other.id !== id);
  const merge = async (into: Regular) => {
    const warning = {
      title: words.mergeTitle(name, into.name),
      text: words.mergeText(name, into.name),
      yes: words.merge,
    };
    if (!(await askFirst(warning))) return;
    const answer = await closeAfter(changeClub("POST", `${path}/merge`, { into: into.id }));
    if (answer !== undefined) announce(words.merged(name, into.name));
  };
  const pickOther = () =>
    openSheet(
      words.whoIs(name),
      <>
        <p class="muted small">{words.mergeHint}</p>
        <RegularList place={place} regulars={others} onPick={merge} />
      </>,
      { tall: others.length >= SEARCH_FROM },
    );
  const remove = async () => {
    const warning = { title: words.removeTitle(name), text: words.removeText(name), yes: words.removeYes };
    if (await askFirst(warning)) await closeAfter(changeClub("DELETE", path));
  };
  return (
    <>
      <Renaming path={path} label={words.name} name={name} maxLength={LONGEST_NAME} />
      <p class="muted small">{words.renameHint}</p>
      {others.length > 0 && (
        <Button icon="people" onClick={pickOther}>
          {words.samePerson}
        </Button>
      )}
      <Button kind="danger" onClick={remove}>
        {words.remove}
      </Button>
    </>
  );
}

export function Regulars({ place }: { place: Place }) {
  const { regulars } = place.view;
  const edit = (regular: Regular) => openSheet(regular.name, <RegularSheet place={place} regular={regular} />);
  return (
    <ClubFrame place={place} title={words.title}>
      <Stage>
        {regulars.length ? (
          <>
            <p class="muted small">{words.hint}</p>
            <RegularList place={place} regulars={regulars} onPick={edit} />
          </>
        ) : (
          <Empty icon="people" title={words.emptyTitle} text={words.empty} />
        )}
      </Stage>
    </ClubFrame>
  );
}
