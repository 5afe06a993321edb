import { j } from "../../strings/jaccuse";
import { shortNameOf } from "../../table/short-name";
import { Icon } from "../../ui/icons";
import { affected, type Game, type Kind, type Reveal, shortNamesOf } from "./model";
import { Mark, Shows } from "./pieces";

/** The votes turn over together, and then the Inspector's card. */
export function Revealed({ table, reveal }: { table: Game; reveal: Reveal }) {
  const player = (seat: number | null) => (
    <small>
      {seat !== null && reveal.at_random.includes(seat) && (
        <span role="img" aria-label={j.byClock}>
          <Icon name="clock" />
        </span>
      )}
      <bdi translate={false}>{shortNameOf(table, seat)}</bdi>
    </small>
  );
  return (
    <section class="ja-reveal">
      <h3 class="label">
        {j.round(reveal.round)} · {j.result(reveal.outcome, reveal.no_majority)}
      </h3>
      <ul>
        {reveal.votes.map(({ seat, card }) => (
          <li key={seat}>
            <span
              class={`ja-card ja-${card} ${card === reveal.outcome && !reveal.no_majority ? "ja-carried" : ""}`}
              role="img"
              aria-label={j.cards[card]}
            >
              <Mark of={card} />
            </span>
            {player(seat)}
          </li>
        ))}
        <li class="ja-inspected">
          <span class="ja-card">
            <Shows kinds={reveal.types} />
          </span>
          {player(reveal.inspector)}
        </li>
      </ul>
    </section>
  );
}

type Chore = [Kind | null, string];

function chores(table: Game): Chore[] {
  const { last_round, prospects } = table.state;
  const give = (kind: Kind, seat: number | null): Chore => [kind, j.give(kind, shortNameOf(table, seat))];
  if (!last_round) return [...prospects.map(({ type, seat }) => give(type, seat)), [null, j.deal["from-pile"]]];
  const { changes, take_back, redeal } = last_round;
  const here = (seat: number | null) => !table.seats[seat ?? -1]?.left;
  const all: Chore[] = [];
  for (const { kind, type, seat } of changes) {
    if (kind === "exonerated") all.push([type, j.underPile(type)]);
    // What was meant for a player who has since gone home has passed on.
    if (kind === "entered") all.push(give(type, here(seat) ? seat : (affected(table, [type])[0]?.seat ?? seat)));
    if (kind === "ran-out") all.push([type, j.ranOut(type)]);
  }
  if (take_back.length) all.push([null, j.takeBack(shortNamesOf(table, take_back))]);
  if (redeal) all.push([null, j.deal[redeal]]);
  return all;
}

function Chores({ table }: { table: Game }) {
  return (
    <ul class="ja-chores arrive" aria-label={j.onTheTable}>
      {chores(table).map(([kind, text]) => (
        <li key={text} class={kind ? `ja-${kind}` : ""}>
          {kind ? <Mark of={kind} /> : <Icon name="cards" />}
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

/** What was revealed, with app cards; what hands must now do, with the box. */
export function LastRound({ table }: { table: Game }) {
  const { last_round, scene } = table.state;
  return (
    <div class="must-see" aria-live="polite">
      <div key={last_round?.round} class="stack">
        {scene && !last_round && <p class="ja-scene">{scene}</p>}
        {table.options.cards === "box" ? (
          <Chores table={table} />
        ) : (
          last_round && <Revealed table={table} reveal={last_round} />
        )}
      </div>
    </div>
  );
}
