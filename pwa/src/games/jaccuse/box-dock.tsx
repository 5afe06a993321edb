import { useState } from "preact/hooks";
import type { Fields } from "../../api/types";
import { send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { Button, Toggle } from "../../ui/controls";
import { closeAfter, closeSheet, openSheet } from "../../ui/sheet";
import {
  affected,
  type Game,
  KINDS,
  type Kind,
  namesOf,
  type Prospect,
  SUSPICIONS,
  type Suspicion,
  toggled,
} from "./model";
import { Mark } from "./pieces";
import { Sides } from "./sides";

interface Draft {
  prompt: number | null;
  outcome?: Suspicion | undefined;
  /** Only if they were counted here. */
  votes?: Suspicion[] | undefined;
  types: Kind[];
}

type Resolve = (more?: Partial<Fields<"jaccuse", "resolve-round">>) => Promise<unknown>;

/** The round as tapped in so far. It belongs to one prompt, so it never spills into another round. */
export function useDraft({ prompt }: Game) {
  const [kept, keep] = useState<Draft>({ prompt, types: [] });
  const current = (draft: Draft) => (draft.prompt === prompt ? draft : { prompt, types: [] });
  return [current(kept), (changed: Partial<Draft>) => keep((draft) => ({ ...current(draft), ...changed }))] as const;
}

function Count({ table, onCounted }: { table: Game; onCounted: (counted: Partial<Draft>) => void }) {
  const [votes, setVotes] = useState<Suspicion[]>([]);
  const { voters, moving_tallies } = table.state;
  const add = (card: Suspicion) => {
    const all = [...votes, card];
    if (all.length < voters.length) return setVotes(all);
    const tally = SUSPICIONS.map((kind) => all.filter((vote) => vote === kind).length).join("");
    onCounted({ votes: all, outcome: moving_tallies?.[tally] ?? "jaccuse" });
    closeSheet();
  };
  const last = votes.length === voters.length - 1;
  return (
    <>
      <p class="centred" role="status">
        {j.countHint(voters.length - votes.length)}
      </p>
      <div class="ja-counted">
        {voters.map((seat, place) => {
          const card = votes[place];
          return card ? (
            <span key={seat} class={`ja-card ja-${card}`} role="img" aria-label={j.cards[card]}>
              <Mark of={card} />
            </span>
          ) : (
            <span key={seat} class="ja-card ja-back" />
          );
        })}
      </div>
      <div class="ja-hand">
        {SUSPICIONS.map((card) => (
          <button
            key={card}
            type="button"
            class={`ja-card ja-${card}`}
            data-repeat={last ? undefined : true}
            onClick={() => add(card)}
          >
            <Mark of={card} />
            {j.cards[card]}
          </button>
        ))}
      </div>
      <Button kind="quiet" icon="backspace" disabled={!votes.length} onClick={() => setVotes(votes.slice(0, -1))}>
        {j.takeOneBack}
      </Button>
    </>
  );
}

function alibi(table: Game, { seat, type }: Prospect) {
  const card = table.state.suspects[seat]?.character?.[type];
  return card && j.ifItIs(card);
}

function Exonerations({ table, cards, resolve }: { table: Game; cards: Prospect[]; resolve: Resolve }) {
  const [exonerated, setExonerated] = useState<Kind[]>([]);
  return (
    <>
      {cards.map((card) => (
        <Toggle
          key={card.type}
          label={j.exoneratedOf(nameOf(table, card.seat), card.type)}
          hint={alibi(table, card)}
          value={exonerated.includes(card.type)}
          onChange={() => setExonerated(toggled(exonerated, card.type))}
        />
      ))}
      <Button kind="primary" onClick={() => closeAfter(resolve({ exonerated }))}>
        {j.record}
      </Button>
    </>
  );
}

function Accuse({ table, cards, resolve }: { table: Game; cards: Prospect[]; resolve: Resolve }) {
  const only = cards.length === 1 ? cards[0] : undefined;
  const holders = namesOf(
    table,
    cards.map(({ seat }) => seat),
  );
  const ask = () => openSheet(j.whoExonerated, <Exonerations table={table} cards={cards} resolve={resolve} />);
  return (
    <div class="row">
      <Button onClick={only ? () => resolve({ exonerated: [only.type] }) : ask}>
        {only ? j.exonerated(nameOf(table, only.seat)) : j.anyExonerated} {only && <small>{alibi(table, only)}</small>}
      </Button>
      <Button kind="primary" onClick={() => resolve()}>
        {(cards.every(({ arrests }) => arrests) ? j.arrest : j.pinOn)(holders)}
      </Button>
    </div>
  );
}

interface RecorderProps {
  table: Game;
  draft: Draft;
  edit: (changed: Partial<Draft>) => void;
}

/** The last tap, worded with what it will do. */
function Commit({ table, draft: { outcome, votes, types }, edit }: RecorderProps) {
  if (!outcome) {
    return (
      <Button onClick={() => openSheet(j.countTitle, <Count table={table} onCounted={edit} />)}>{j.countVotes}</Button>
    );
  }
  const resolve: Resolve = (more) =>
    send(table, "resolve-round", { ...(votes ? { votes } : { outcome }), types, ...more });
  const cards = affected(table, types);
  if (!cards.length) {
    return (
      <Button kind="primary" disabled={!types.length} onClick={() => resolve()}>
        {types.length ? j.nothingHappens : j.pickTypes}
      </Button>
    );
  }
  if (outcome === "jaccuse") return <Accuse table={table} cards={cards} resolve={resolve} />;
  if (outcome === "across" && cards[0]?.across.length === 2) {
    return <Sides table={table} cards={cards} onPick={(across) => resolve({ across })} />;
  }
  const receivers = cards.flatMap((card) => card[outcome]);
  return (
    <Button kind="primary" onClick={() => resolve()}>
      {j.passTo(namesOf(table, receivers))}
    </Button>
  );
}

/** The vote and the Inspector's card, in either order, then one tap to record them. */
export function Recorder(props: RecorderProps) {
  const { draft, edit } = props;
  return (
    <div class="ja-recorder">
      <fieldset class="ja-hand" aria-label={j.theVote}>
        {SUSPICIONS.map((card) => (
          <button
            key={card}
            type="button"
            class={`ja-card ja-${card}`}
            data-repeat
            aria-pressed={draft.outcome === card}
            onClick={() => edit({ outcome: draft.outcome === card ? undefined : card, votes: undefined })}
          >
            <Mark of={card} />
            {j.cards[card]}
          </button>
        ))}
      </fieldset>
      <fieldset class="ja-hand" aria-label={j.inspectorsCard}>
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class={`ja-card ja-${kind}`}
            data-repeat
            aria-pressed={draft.types.includes(kind)}
            onClick={() => edit({ types: toggled(draft.types, kind) })}
          >
            <Mark of={kind} />
            {j.types[kind]}
          </button>
        ))}
      </fieldset>
      <Commit {...props} />
    </div>
  );
}
