import { useState } from "preact/hooks";
import type { Fields } from "../../api/types";
import { send } from "../../session/commands";
import { j } from "../../strings/jaccuse";
import { draftKey, Move, openQuestion } from "../../table/question";
import { shortNameOf } from "../../table/short-name";
import { Button, Toggle } from "../../ui/controls";
import { useDraft } from "../../ui/draft";
import { closeAfter, closeSheet } from "../../ui/sheet";
import {
  affected,
  arrestedBy,
  type Game,
  KINDS,
  type Kind,
  type Prospect,
  SUSPICIONS,
  type Suspicion,
  shortNamesOf,
  toggled,
} from "./model";
import { Deed, Mark } from "./pieces";
import { Sides } from "./sides";

interface Draft {
  outcome?: Suspicion | undefined;
  /** Only if they were counted here. */
  votes?: Suspicion[] | undefined;
  types: Kind[];
}

type Resolve = (more?: Partial<Fields<"jaccuse", "resolve-round">>) => Promise<unknown>;

/** The round as tapped in so far. It belongs to one prompt, so it never spills into another round. */
export function useRoundDraft(table: Game) {
  const [draft, keep, discard] = useDraft<Draft>(draftKey(table, "round"), { types: [] });
  return { draft, edit: (changed: Partial<Draft>) => keep((last) => ({ ...last, ...changed })), discard };
}

function Count({ table, onCounted }: { table: Game; onCounted: (counted: Partial<Draft>) => void }) {
  const [votes, setVotes, discard] = useDraft<Suspicion[]>(draftKey(table, "votes"), []);
  const { voters, moving_tallies } = table.state;
  const add = (card: Suspicion) => {
    const all = [...votes, card];
    if (all.length < voters.length) return setVotes(all);
    const tally = SUSPICIONS.map((kind) => all.filter((vote) => vote === kind).length).join("");
    onCounted({ votes: all, outcome: moving_tallies?.[tally] ?? "jaccuse" });
    discard();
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

interface AccusationProps {
  table: Game;
  cards: Prospect[];
  resolve: Resolve;
}

type HardenProps = AccusationProps & { exonerated: Kind[]; children: string };

/** Hardens every card but the exonerated ones, and asks first if that ends the game. */
function Harden({ table, cards, resolve, exonerated, children }: HardenProps) {
  const hardening = cards.map(({ type }) => type).filter((type) => !exonerated.includes(type));
  const arrested = shortNamesOf(table, arrestedBy(table, hardening));
  return (
    <Move
      table={table}
      command="resolve-round"
      kind="primary"
      warning={arrested.length > 0 && j.arrestWarning(arrested)}
      onClick={() => closeAfter(resolve({ exonerated }))}
    >
      {arrested.length ? <Deed what={j.arrest(arrested)} note={j.endsGame} /> : <Deed what={children} />}
    </Move>
  );
}

function Exonerations(props: AccusationProps) {
  const { table, cards } = props;
  const [exonerated, setExonerated] = useState<Kind[]>([]);
  return (
    <>
      {cards.map((card) => (
        <Toggle
          key={card.type}
          label={j.exoneratedOf(shortNameOf(table, card.seat), card.type)}
          hint={alibi(table, card)}
          value={exonerated.includes(card.type)}
          onChange={() => setExonerated(toggled(exonerated, card.type))}
        />
      ))}
      <Harden {...props} exonerated={exonerated}>
        {j.record}
      </Harden>
    </>
  );
}

function Accuse(props: AccusationProps) {
  const { table, cards, resolve } = props;
  const only = cards.length === 1 ? cards[0] : undefined;
  const holders = shortNamesOf(
    table,
    cards.map(({ seat }) => seat),
  );
  return (
    <div class="row">
      {only ? (
        <Button onClick={() => resolve({ exonerated: [only.type] })}>
          <Deed what={j.exonerated(shortNameOf(table, only.seat))} note={alibi(table, only)} />
        </Button>
      ) : (
        <Button onClick={() => openQuestion(table, j.whoExonerated, <Exonerations {...props} />)}>
          {j.anyExonerated}
        </Button>
      )}
      <Harden {...props} exonerated={[]}>
        {j.pinOn(holders)}
      </Harden>
    </div>
  );
}

type RecorderProps = { table: Game } & ReturnType<typeof useRoundDraft>;

/** The last tap, worded with what it will do. */
function Commit({ table, draft: { outcome, votes, types }, edit, discard }: RecorderProps) {
  if (!outcome) {
    return (
      <Button onClick={() => openQuestion(table, j.countTitle, <Count table={table} onCounted={edit} />)}>
        {j.countVotes}
      </Button>
    );
  }
  const resolve: Resolve = async (more) => {
    const next = await send(table, "resolve-round", { ...(votes ? { votes } : { outcome }), types, ...more });
    if (next) discard();
    return next;
  };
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
      <Deed what={j.passTo(shortNamesOf(table, receivers))} />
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
