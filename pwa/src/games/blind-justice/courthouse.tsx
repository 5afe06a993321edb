import { s } from "../../strings/blind-justice";
import { Avatar } from "../../ui/seat";
import { type Firm, firmsOf, type Game, SUPERIOR_MINIMUM, SUPREME_MINIMUM } from "./model";

/** Each court is half of a column, so that the first $300,000 shows as well as the rest. */
function heightOf({ cash }: Firm) {
  const above = (cash - SUPERIOR_MINIMUM) / (SUPREME_MINIMUM - SUPERIOR_MINIMUM);
  return `${50 * Math.min(2, cash < SUPERIOR_MINIMUM ? cash / SUPERIOR_MINIMUM : 1 + above)}%`;
}

/**
 * Each firm is a column that fills with its cash. The columns stretch to whatever room there is. It is decoration:
 * the firms' cards say the same in words.
 */
export function Courthouse({ table }: { table: Game }) {
  const storeys = [
    [s.levels.superior, SUPREME_MINIMUM],
    [s.levels.district, SUPERIOR_MINIMUM],
  ] as const;
  return (
    <div class="bj-courthouse" aria-hidden="true">
      <div class="bj-pediment">
        <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
          <path d="M50 0 100 15v5H0v-5z" />
        </svg>
        <span>{s.courts.supreme}</span>
      </div>
      <div class="bj-colonnade">
        {storeys.map(([name, top]) => (
          <p key={name}>
            <span>{name}</span>
            <span>{s.threshold(top)}</span>
          </p>
        ))}
        <ul>
          {firmsOf(table).map((firm) => (
            <li key={firm.seat} class={firm.seat === table.state.turn ? "bj-moving" : ""}>
              <i style={{ height: heightOf(firm) }}>
                <Avatar seat={table.seats[firm.seat]} />
              </i>
            </li>
          ))}
        </ul>
      </div>
      <div class="bj-steps" />
    </div>
  );
}

/** The jury's award weighed against the book's. */
export function Scales({ jury, book }: { jury: number; book: number }) {
  const pan = (x: number) => (
    <g class="bj-pan" style={{ "--side": Math.sign(x) }}>
      <path d={`M${x} 0l-26 40h52z`} />
      <path class="bj-gilt" d={`M${x - 29} 40h58c-8 13-50 13-58 0`} />
    </g>
  );
  return (
    <svg class="bj-scales" viewBox="-125 -18 250 88" aria-hidden="true" style={{ "--tip": Math.sign(book - jury) }}>
      <path class="bj-gilt" d="M-2-8h4v68l22 8h-48l22-8zM0-17l5 6-5 6-5-6z" />
      <path class="bj-beam" d="M-80 0H80" />
      {pan(-80)}
      {pan(80)}
    </svg>
  );
}
