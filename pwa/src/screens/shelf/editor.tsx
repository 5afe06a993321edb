import type { GameId } from "../../api/types";
import { games } from "../../games/registry";
import { home, useClub } from "../../session/club";
import { Loading } from "../../session/lazy";
import type { Form, GameSetup } from "../../setup/contract";
import { DraftNotice, Fields } from "../../setup/fields";
import { blankSet, corrected, enteredIn, faultsIn, isReadable, same, summaryOf, tidied } from "../../setup/forms";
import { LONGEST_NAME } from "../../setup/names";
import { saveSet } from "../../setup/saving";
import { freeSetName, readSets, useSets } from "../../setup/sets";
import { gameTitles } from "../../strings/notices";
import { shelfWords as words } from "../../strings/shelf";
import { t } from "../../strings/shell";
import { askFirst } from "../../ui/ask-first";
import { Button, TextField } from "../../ui/controls";
import type { Draft } from "../../ui/draft";
import { announce } from "../../ui/messages";
import { Actions, Page, Stage } from "../../ui/page";
import { go } from "../../ui/router";
import { type SetDraft, useSetDraft } from "./drafts";
import { Notice } from "./pieces";

const FAULTS_SHOWN = 3;

function Faults({ faults }: { faults: string[] }) {
  if (!faults.length) return null;
  return (
    <div class="faults">
      <b>{words.cannotPlayYet}</b>
      {faults.slice(0, FAULTS_SHOWN).map((fault, place) => (
        <p key={place}>{fault}</p>
      ))}
      {faults.length > FAULTS_SHOWN && <p>{words.andMore(faults.length - FAULTS_SHOWN)}</p>}
    </div>
  );
}

interface EditorProps {
  setup: GameSetup;
  /** The set as it stands on the shelf. */
  saved: SetDraft;
  draft: Draft<SetDraft | undefined>;
}

function Editor({ setup, saved, draft: [draft, setDraft, discard, edited] }: EditorProps) {
  const { game, name, options, source } = draft ?? saved;
  // From the newest draft, because a sheet holds this function from when it opened.
  const edit = (change: (last: SetDraft) => Partial<SetDraft>) =>
    setDraft((last = saved) => ({ ...last, ...change(last) }));
  const onChange = (changed: Form) => edit((last) => ({ options: { ...last.options, ...changed } }));
  const kept = tidied(setup, options);
  const save = async () => {
    const dropsCards = !same(enteredIn(setup, options), setup.own?.inUse(options));
    if (dropsCards && !(await askFirst(words.dropCardsWarning))) return;
    const standing = await saveSet(game, setup, { name: name.trim(), options: kept }, source);
    if (!standing) return;
    discard();
    go("/shelf", true);
    if (same(standing.options, kept)) announce(words.shelved);
  };
  return (
    <Page title={source ? words.editSet : words.newSet} subtitle={gameTitles[game]} back="/shelf">
      <Stage>
        <DraftNotice edited={edited} onDiscard={discard} />
        <TextField
          label={words.setName}
          value={name}
          onInput={(typed) => edit(() => ({ name: typed }))}
          maxLength={LONGEST_NAME}
        />
        <Fields setup={setup} form={corrected(setup, options)} onChange={onChange} players={[]} />
        <Faults faults={faultsIn(setup, options, 0)} />
        <p class="muted small">{words.changes(summaryOf(setup, kept))}</p>
      </Stage>
      <Actions>
        <Button kind="primary" disabled={!name.trim() || (source && !edited)} onClick={save}>
          {name.trim() ? t.save : words.needsName}
        </Button>
      </Actions>
    </Page>
  );
}

export function NewSet({ game }: { game: GameId }) {
  useClub();
  const draft = useSetDraft(game);
  const setup = games[game].setup();
  if (!setup) return <Loading failed={setup === null} />;
  const name = freeSetName(game, setup.own?.name ?? words.houseOptions);
  return <Editor setup={setup} saved={{ game, name, options: blankSet(setup) }} draft={draft} />;
}

function OfGame({ id, game, draft }: { id: string; game: GameId; draft: EditorProps["draft"] }) {
  const sets = useSets(game);
  const setup = games[game].setup();
  const set = sets?.find((other) => other.id === id);
  const saved = set ? { game, name: set.name, options: set.options, source: { id, revision: set.revision } } : draft[0];
  if (!saved && sets === null) return <Notice text={words.noAnswer} onRetry={() => readSets(game)} />;
  if (!setup || !saved) return <Loading failed={setup === null} />;
  if (!isReadable(setup, saved.options)) return <Notice text={words.unreadable} />;
  return <Editor setup={setup} saved={saved} draft={draft} />;
}

export function ShelvedSet({ id }: { id: string }) {
  const cover = useClub()?.sets.find((set) => set.id === id);
  const draft = useSetDraft(id);
  const game = cover?.game ?? draft[0]?.game;
  if (game) return <OfGame id={id} game={game} draft={draft} />;
  return home.value ? <Notice text={words.noSuchSet} /> : <Loading />;
}
