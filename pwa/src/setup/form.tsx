import type { ComponentChildren } from "preact";
import type { GameId } from "../api/types";
import { club, home, useClub } from "../session/club";
import type { ShelfSet } from "../session/club-types";
import { Loading } from "../session/lazy";
import { shelfWords as words } from "../strings/shelf";
import { t } from "../strings/shell";
import { askFirst } from "../ui/ask-first";
import { Button, Choice } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { announce, complaint } from "../ui/messages";
import { closeAfter, openSheet } from "../ui/sheet";
import { whileBusy } from "../ui/tap-guard";
import { ShelfChoice } from "./chips";
import type { Form, GameSetup } from "./contract";
import { DraftNotice, Fields, NameForm } from "./fields";
import * as forms from "./forms";
import { saveSet } from "./saving";
import { coversOf, freeSetName, readSets, type Source, useSets } from "./sets";
import { hasUsualSet, noteUsualSet, usualForm } from "./usual";

type KeepIn = "source" | "new" | "nowhere";

/** Only what was changed here, so that every other option shows as it stands. */
interface Edits {
  changes: Form;
  /** An owner's cards were edited here. */
  typed?: boolean;
  /** The set that those cards came from. */
  source?: Source | undefined;
  keepIn?: KeepIn;
}

interface Subject {
  game: GameId;
  /** Undefined while it is being fetched, and null if that failed. */
  setup: GameSetup | null | undefined;
  draftKey: string;
  players: string[];
  /** A table's own options, or "usual" for the club's. Undefined while they are being fetched. */
  start: Form | "usual" | undefined;
}

/** Gets all the options, and those alone that differ from the ones that the form started with. */
type Send<T> = (options: Form, changes: Form) => Promise<T | undefined>;

export interface OptionsForm {
  fields: ComponentChildren;
  /** As they stand. Undefined until the form is ready. */
  options?: Form;
  /** Shelves any cards that were typed in, and then sends the options. Undefined until the form is ready. */
  submit?: <T>(send: Send<T>) => Promise<T | undefined>;
}

const readable = (setup: Subject["setup"], sets: ShelfSet[] | null | undefined) =>
  setup && sets ? sets.filter(({ options }) => forms.isReadable(setup, options)) : sets;

function refuse(why: string): undefined {
  complaint.value = why;
}

const sourceOf = (set: ShelfSet | undefined) => set && { id: set.id, revision: set.revision };

/** The form for a table's options, with the club's shelf. */
export function useOptionsForm({ game, setup, draftKey, players, start }: Subject): OptionsForm {
  useClub();
  const sets = readable(setup, useSets(game));
  const [edits, setEdits, discard, edited] = useDraft<Edits>(draftKey, { changes: {} });
  const waiting = !home.value || !start || (start === "usual" && sets === undefined && hasUsualSet(game));
  if (!setup || waiting) return { fields: <Loading failed={setup === null} /> };

  const given = start === "usual" ? usualForm(game, setup, sets ?? []) : start;
  const form = { ...given, ...edits.changes };
  const cards = forms.enteredIn(setup, form);
  const holding = (wanted: Form | null, among = sets) =>
    among?.find((set) => wanted && forms.same(forms.enteredIn(setup, set.options), wanted));
  const unshelved = Boolean(edits.typed && cards && !holding(cards));
  const sourceName = coversOf(game).find(({ id }) => id === edits.source?.id)?.name;
  const keepIn = edits.keepIn ?? (sourceName ? "source" : "new");

  // From the newest edits, because a sheet holds this function from when it opened.
  const onChange = (changed: Form) =>
    setEdits((last) => {
      const next = { ...last, changes: { ...last.changes, ...changed } };
      if (!forms.namesCards(setup, changed)) return next;
      const before = holding(forms.enteredIn(setup, { ...given, ...last.changes }));
      return { ...next, typed: true, source: sourceOf(before) ?? last.source };
    });

  const choose = async (id: string) => {
    const among = (all: ShelfSet[] | null | undefined) => all?.find((other) => other.id === id);
    const set = among(sets) ?? among(await whileBusy(readSets(game)));
    if (!set) return refuse(t.noAnswer);
    if (!forms.isReadable(setup, set.options)) return refuse(words.unreadable);
    const replacesCards = forms.namesCards(setup, set.options);
    if (replacesCards && unshelved && !(await askFirst(words.replaceWarning(set.name)))) return;
    const changed = forms.changesFor(setup, set.options);
    setEdits((last) => ({ ...(!replacesCards && last), changes: { ...last.changes, ...changed } }));
  };

  const saveAs = async (name: string) => {
    const options = forms.tidied(setup, form);
    const set = await closeAfter(saveSet(game, setup, { name, options }));
    if (set) announce(words.shelved);
  };

  /** Gives the set that holds the cards, null if none is to, and undefined if they couldn't be kept. */
  const shelveCards = async (): Promise<ShelfSet | null | undefined> => {
    if (!setup.own || !unshelved || keepIn === "nowhere") return holding(cards) ?? null;
    const now = readable(setup, await whileBusy(readSets(game)));
    const already = holding(cards, now);
    if (already) return already;
    const over = keepIn === "source" ? now?.find(({ id }) => id === edits.source?.id) : undefined;
    // The choice may be off the screen, so nothing leaves a set unless that was asked for.
    const lost = over && !edits.keepIn ? forms.cardsLost(setup, over.options, cards ?? {}) : [];
    if (over && lost.length && !(await askFirst(words.changeSetWarning(over.name, lost)))) return null;
    const options = forms.withCards(setup, over?.options ?? forms.blankSet(setup), cards);
    const set = await saveSet(game, setup, { name: over?.name ?? setup.own.name, options }, over && edits.source);
    if (set) setEdits((last) => ({ changes: last.changes, typed: true, source: sourceOf(set) }));
    return set;
  };

  async function submit<T>(send: Send<T>): Promise<T | undefined> {
    if (!setup) return undefined;
    const [fault] = forms.faultsIn(setup, form, players.length);
    if (fault) return refuse(fault);
    const set = await shelveCards();
    if (set === undefined) return undefined;
    const options = forms.optionsOf(setup, form);
    const sent = await send(options, forms.changesBetween(forms.optionsOf(setup, given), options));
    if (sent === undefined) return undefined;
    if (set) void noteUsualSet(game, setup.own?.inUse(options) ? set.id : null);
    discard();
    return sent;
  }

  const places: [KeepIn, string][] = [
    ...(sourceName ? [["source", words.keepInSource(sourceName)] as [KeepIn, string]] : []),
    ["new", words.keepInNew(freeSetName(game, setup.own?.name ?? ""))],
    ["nowhere", words.keepNowhere],
  ];
  const suggested = freeSetName(game, (setup.own?.inUse(form) && setup.own.name) || words.houseOptions);
  const naming = <NameForm draftKey={`${draftKey}:name`} name={suggested} deed={t.save} onName={saveAs} />;
  const fields = (
    <>
      <DraftNotice key={draftKey} edited={edited} onDiscard={discard} />
      <ShelfChoice
        covers={coversOf(game)}
        chosen={(sets ?? []).filter((set) => forms.follows(setup, form, set.options)).map(({ id }) => id)}
        onChoose={choose}
      />
      <Fields
        setup={setup}
        form={forms.corrected(setup, form, start === "usual" ? undefined : given)}
        onChange={onChange}
        players={players}
      />
      {unshelved && (
        <div class="keep-in">
          <Choice
            label={words.keepIn}
            options={places}
            value={keepIn}
            onChange={(place) => setEdits((last) => ({ ...last, keepIn: place }))}
          />
        </div>
      )}
      {(club.value || unshelved) && (
        <Button kind="quiet" icon="journal" onClick={() => openSheet(words.saveToShelf, naming)}>
          {words.saveToShelf}
        </Button>
      )}
    </>
  );
  return { fields, options: form, submit };
}
