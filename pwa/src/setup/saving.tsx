import "./setup.css";
import { useLayoutEffect } from "preact/hooks";
import { type Reply, request } from "../api/client";
import type { GameId } from "../api/types";
import { refreshClub } from "../session/club";
import type { ShelfSet } from "../session/club-types";
import { shelfWords as words } from "../strings/shelf";
import { askFirst } from "../ui/ask-first";
import { Button } from "../ui/controls";
import { complaint } from "../ui/messages";
import { closeSheet, openSheet } from "../ui/sheet";
import { whileBusy } from "../ui/tap-guard";
import type { GameSetup } from "./contract";
import { linesOf, linesOnlyIn, same } from "./forms";
import { addSet, freeSetName, replaceSet, type Source, setPath, type Version } from "./sets";

type Kept = "mine" | "theirs" | "both";

function Differences({ title, name, lines }: { title: string; name: string; lines: string[] }) {
  return (
    <section class="card version" aria-label={title}>
      <p class="label">{title}</p>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="muted small">{lines.length ? words.onlyHere : words.nothingMore}</p>
      <ul>
        {lines.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

interface VersionsProps {
  setup: GameSetup;
  mine: Version;
  theirs: Version;
  onChoice: (kept: Kept | undefined) => void;
}

function Versions({ setup, mine, theirs, onChoice }: VersionsProps) {
  useLayoutEffect(() => () => onChoice(undefined), []);
  const [myLines, theirLines] = [linesOf(setup, mine.options), linesOf(setup, theirs.options)];
  const choose = (kept: Kept) => () => {
    onChoice(kept);
    closeSheet();
  };
  return (
    <>
      <p>{words.changedElsewhere}</p>
      <Differences title={words.yourVersion} name={mine.name} lines={linesOnlyIn(myLines, theirLines)} />
      <Differences title={words.theirVersion} name={theirs.name} lines={linesOnlyIn(theirLines, myLines)} />
      <div class="row">
        <Button onClick={choose("mine")}>{words.keepMine}</Button>
        <Button onClick={choose("theirs")}>{words.keepTheirs}</Button>
      </div>
      <Button kind="primary" onClick={choose("both")}>
        {words.keepBoth}
      </Button>
    </>
  );
}

const chooseVersion = (versions: Omit<VersionsProps, "onChoice">) =>
  new Promise<Kept | undefined>((onChoice) =>
    openSheet(words.twoVersions, <Versions {...versions} onChoice={onChoice} />),
  );

/** Puts a refusal on the screen. */
export function shown<T>(reply: Reply<T>): T | undefined {
  if (reply.ok) return reply.data;
  complaint.value = reply.problem.code === "no-answer" ? words.notSaved : reply.problem.detail;
  return undefined;
}

/**
 * Saves a set, over its `source` if it has one. If another phone has changed that meanwhile, both versions are shown
 * and the player chooses. Gives the set as it then stands, or undefined if nothing was settled.
 */
export async function saveSet(
  game: GameId,
  setup: GameSetup,
  mine: Version,
  source?: Source,
): Promise<ShelfSet | undefined> {
  complaint.value = null;
  if (!source) return shown(await whileBusy(addSet(game, { ...mine, name: freeSetName(game, mine.name) })));
  const reply = await whileBusy(replaceSet(game, source, mine));
  if (!reply.ok && reply.problem.status === 404) {
    await refreshClub();
    return (await askFirst(words.goneFromShelf)) ? saveSet(game, setup, mine) : undefined;
  }
  if (reply.ok || reply.problem.status !== 412) return shown(reply);

  const theirs = shown(await whileBusy(request<ShelfSet>("GET", setPath(source.id))));
  if (!theirs) return undefined;
  await refreshClub();
  // This phone's own change, if the answer to an earlier try was lost.
  if (theirs.name === mine.name && same(theirs.options, mine.options)) return theirs;
  const kept = await chooseVersion({ setup, mine, theirs });
  if (kept === "theirs") return theirs;
  return kept && saveSet(game, setup, mine, kept === "mine" ? theirs : undefined);
}
