import { ask } from "../session/commands";
import { clubWords } from "../strings/club";
import { askFirst, type Warning } from "../ui/ask-first";
import { Button } from "../ui/controls";
import { announce } from "../ui/messages";
import { go } from "../ui/router";
import { SaveFile } from "./files";
import { type Place, resultCount } from "./place";
import { changeOfClub } from "./reading";

const words = clubWords.parting;

async function part(warning: Warning, path: string, done: string) {
  if (!(await askFirst(warning)) || (await ask("DELETE", path)) === undefined) return;
  go("/", true);
  await changeOfClub();
  announce(done);
}

export function Leave({ place: { api, view, keeper } }: { place: Place }) {
  const warning = keeper
    ? { title: words.leaveTitle, text: words.leaveText, yes: words.leave }
    : { title: words.unfollowTitle, text: words.unfollowText, yes: words.unfollow };
  return <Button onClick={() => part(warning, `${api}/phones/${view.phone}`, words.left)}>{warning.yes}</Button>;
}

/** A keeper's ways out of the club. */
export function Parting({ place }: { place: Place }) {
  const text = words.deleteText(resultCount(place), place.view.regulars.length, place.view.sets.length);
  const warning = { title: words.deleteTitle, text, yes: words.delete };
  return (
    <>
      <SaveFile />
      <Leave place={place} />
      <Button kind="danger" onClick={() => part(warning, place.api, words.deleted)}>
        {words.delete}
      </Button>
    </>
  );
}
