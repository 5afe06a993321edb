import { nameOf } from "../../session/store";
import { number } from "../../strings/format";
import { j } from "../../strings/jaccuse";
import { holderOf } from "../../table/holder";
import { Icon } from "../../ui/icons";
import { Avatar } from "../../ui/seat";
import { openSheet } from "../../ui/sheet";
import { Dossier } from "./dossier";
import { affected, type Game, KINDS, type Kind, present, type Suspect } from "./model";
import { Mark, Pins, Token } from "./pieces";
import { useSlides } from "./slide";

/** Clockwise from the near edge, by the number of players. */
const CHAIRS: Record<number, string[]> = {
  3: ["s", "nw", "ne"],
  4: ["s", "w", "n", "e"],
  5: ["s", "w", "nw", "ne", "e"],
  6: ["sw", "w", "nw", "ne", "e", "se"],
};

/** The evidence waits for the votes and the Inspector's card to turn over. */
const REVEAL_MS = 1200;

interface BoardProps {
  table: Game;
  /** The types that are picked on this phone. */
  lifted?: Kind[];
  /** Set where nothing may be tapped. */
  still?: boolean;
}

function Chair({ table, suspect, at, lifted, still }: BoardProps & { suspect: Suspect; at: string | undefined }) {
  const { seat, character, arrest_on, chosen } = suspect;
  const name = nameOf(table, seat);
  const secret = table.options.cards === "app" && table.state.phase === "choose";
  const inspects = seat === table.state.inspector;
  const Plate = still ? "div" : "button";
  return (
    <li class={`ja-chair ja-${at}`} data-seat={seat}>
      <Plate
        class={`ja-plate ${inspects ? "ja-inspecting" : ""} ${arrest_on.length ? "ja-danger" : ""}`}
        onClick={still ? undefined : () => openSheet(name, <Dossier seat={seat} />)}
      >
        <span class="ja-name">
          <Avatar seat={table.seats[seat]} />
          <bdi translate={false} class={name.length > 7 ? "ja-long" : ""}>
            {name}
          </bdi>
        </span>
        {character && <small>{character.name}</small>}
        <Pins suspect={suspect} />
        {inspects && (
          <span class="ja-stand" data-piece="stand" data-place={seat}>
            <Icon name="search" /> {j.inspector}
          </span>
        )}
        {arrest_on.length > 0 && <span class="ja-warning">{j.danger}</span>}
        {secret && (
          <span
            class={chosen ? "ja-ballot ja-back" : "ja-ballot"}
            role="img"
            aria-label={chosen ? j.hasChosen : j.choosing}
          >
            {chosen && <Icon name="check" />}
          </span>
        )}
      </Plate>
      <span class={`ja-tray ja-holds-${suspect.suspected.length}`}>
        {suspect.suspected.map(({ id, type, name: card }) => (
          <Token key={id} kind={type} id={id} place={`${seat}`} class={lifted?.includes(type) ? "ja-lifted" : ""}>
            <span class="unseen">{j.suspectedCard(type, card)}</span>
            {affected(table, [type])[0]?.exonerated && <Mark of="shield" />}
          </Token>
        ))}
      </span>
    </li>
  );
}

/** The table from above, with the seat of whoever holds the phone at the near edge. */
export function Board(props: BoardProps) {
  const { table } = props;
  const revealed = table.options.cards === "app" && table.latest.some(({ kind }) => kind === "votes-revealed");
  const board = useSlides(revealed ? REVEAL_MS : 0);
  const suspects = present(table);
  const viewer = holderOf(table) ?? table.you.seat;
  const near = Math.max(
    0,
    suspects.findIndex(({ seat }) => seat === viewer),
  );
  return (
    <div class={table.options.cards === "box" ? "ja-board ja-roomy" : "ja-board"} ref={board}>
      <ol aria-label={j.theTable}>
        {suspects.map((suspect, place) => (
          <Chair
            key={suspect.seat}
            {...props}
            suspect={suspect}
            at={CHAIRS[suspects.length]?.[(place - near + suspects.length) % suspects.length]}
          />
        ))}
        <li class="ja-hub">
          <b>{j.round(table.state.round)}</b>
          <span class="ja-piles">
            {KINDS.map((kind) => (
              <span key={kind} role="img" aria-label={j.pile(kind, table.state.piles[kind])}>
                <Token kind={kind} class={table.state.piles[kind] ? "" : "ja-empty"} />
                {number(table.state.piles[kind])}
              </span>
            ))}
          </span>
        </li>
      </ol>
    </div>
  );
}

/** The names of the suspected cards, which only app cards have. */
export function Exhibits({ table }: { table: Game }) {
  return (
    <ul class="ja-exhibits" aria-live="polite" aria-label={j.inPlay}>
      {KINDS.map((kind) => {
        const [prospect] = affected(table, [kind]);
        const card = prospect && table.state.suspects[prospect.seat]?.suspected.find(({ type }) => type === kind);
        return (
          <li key={kind} class={`ja-${kind}`}>
            <small>
              <Mark of={kind} /> {j.types[kind]}
            </small>
            <b>{card?.name ?? j.usedUp}</b>
            {prospect?.exonerated && <small>{j.hasAlibi}</small>}
          </li>
        );
      })}
    </ul>
  );
}
