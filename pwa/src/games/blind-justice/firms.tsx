import { isPending } from "../../session/queue";
import { s } from "../../strings/blind-justice";
import { money } from "../../strings/format";
import { Who } from "../../ui/seat";
import { type Firm, firmsOf, type Game } from "./model";
import { casesTried, nextCourt } from "./ways/progress";

function Standing({ table, firm }: { table: Game; firm: Firm }) {
  const { turn, phase } = table.state;
  const unconfirmed = isPending(table, ({ state }) => state.firms[firm.seat]?.cash);
  const tried = casesTried(table, firm.seat);
  return (
    <>
      <Who table={table} seat={firm.seat} />
      <b class={`figure ${unconfirmed ? "pending" : ""}`}>{money(firm.cash)}</b>
      <span class="bj-tags">
        {firm.seat === turn && <span class="unseen">{phase === "move" ? s.toMove : s.attorney}</span>}
        {firm.bankrupt ? (
          <span class="tag bad">{s.bankrupt}</span>
        ) : tried ? (
          <span class="tag">{tried}</span>
        ) : (
          <span class={firm.level === "district" ? "tag bj-usual" : "tag brass"}>{s.levels[firm.level]}</span>
        )}
        {firm.on_recess && <span class="tag">{s.recess}</span>}
        {firm.immune && <span class="tag">{s.immune}</span>}
        {firm.can_advance && <span class="tag good">{nextCourt(table, firm)}</span>}
        {firm.cards.length > 0 && <span class="tag">{s.cards(firm.cards.length)}</span>}
      </span>
    </>
  );
}

/** Without `onOpen` they are only read. */
export function Firms({ table, onOpen }: { table: Game; onOpen?: (seat: number) => void }) {
  return (
    <ul class="bj-firms" aria-label={s.firms}>
      {firmsOf(table).map((firm) => {
        const look = `bj-firm seat-${firm.seat} ${firm.seat === table.state.turn ? "bj-turn" : ""}`;
        const standing = <Standing table={table} firm={firm} />;
        return (
          <li key={firm.seat}>
            {onOpen ? (
              <button type="button" class={look} onClick={() => onOpen(firm.seat)}>
                {standing}
              </button>
            ) : (
              <div class={look}>{standing}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Decks({ table }: { table: Game }) {
  if (!table.state.decks || table.state.short_game) return null;
  return (
    <p class="bj-decks muted">
      {table.state.decks.map((deck) => (
        <span key={deck.level}>{s.decks(s.levels[deck.level], deck.cases_left, deck.chance_left)}</span>
      ))}
    </p>
  );
}
