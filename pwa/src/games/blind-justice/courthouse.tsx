import { s } from "../../strings/blind-justice";
import { type Firm, firmsOf, type Game } from "./model";

const SUPERIOR = 300_000;
const SUPREME = 3_000_000;
const FLOOR = 150;
const STOREY = 48;

/** Each court is one storey, so that the first $300,000 shows as well as the rest. */
function heightOf({ cash }: Firm) {
  const storeys = cash < SUPERIOR ? cash / SUPERIOR : 1 + (cash - SUPERIOR) / (SUPREME - SUPERIOR);
  return STOREY * Math.min(2, storeys);
}

/** Each firm is a column that fills with its cash. It is decoration: the firms' cards say the same in words. */
export function Courthouse({ table }: { table: Game }) {
  const firms = firmsOf(table);
  return (
    <svg class="bj-courthouse" viewBox="0 0 340 172" aria-hidden="true">
      <path class="bj-stone" d="M170 3 292 41v9H48v-9zM54 152h232v6H54zM44 158h252v6H44zM34 164h272v6H34z" />
      <path d="M170 12v15M161 16h18M157 23l4-7 4 7zM175 23l4-7 4 7z" />
      <text x="170" y="43" class="bj-carved">
        {s.courts.supreme}
      </text>
      <path d="M4 102h332M4 54h332" stroke-dasharray="1 4" />
      <text x="4" y="82">
        {s.levels.superior}
      </text>
      <text x="4" y="130">
        {s.levels.district}
      </text>
      <text x="336" y="66" text-anchor="end">
        {s.threshold(SUPREME)}
      </text>
      <text x="336" y="114" text-anchor="end">
        {s.threshold(SUPERIOR)}
      </text>
      {firms.map((firm, place) => (
        <g
          key={firm.seat}
          class={`seat-${firm.seat}`}
          transform={`translate(${62 + (216 * (place + 0.5)) / firms.length} ${FLOOR})`}
        >
          <path class="bj-stone" d="M-18-100h36v4h-36zM-14-96h28V-2h-28zM-18-2h36v4h-36z" />
          <path class="bj-gilt" d="M-14 0h28v-1h-28z" style={{ scale: `1 ${heightOf(firm)}` }} />
          <path d="M-7-92v86M0-92v86M7-92v86" opacity="0.35" />
          <g class="bj-pawn" style={{ translate: `0 ${-Math.min(88, 12 + heightOf(firm))}px` }}>
            {firm.seat === table.state.turn && <circle r="15.5" class="bj-halo" />}
            <circle r="12" />
            <text y="5">{[...(table.seats[firm.seat]?.name ?? "")][0]?.toUpperCase()}</text>
          </g>
        </g>
      ))}
    </svg>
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
