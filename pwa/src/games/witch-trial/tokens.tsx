import { w } from "../../strings/witch-trial";
import { Icon } from "../../ui/icons";

/** A heart, a lamp, a lens, a stamp, scales and a star. */
const EMBLEMS = [
  "M12 20C2 13 3 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 5 0 6 8-4 15",
  "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  "M10 4a6 6 0 1 0 .01 0M14.5 14.5 20 20",
  "M5 17v-4h5V9a3 3 0 1 1 4 0v4h5v4zM6 21h12",
  "M12 4v16M8 20h8M5 7h14M3 14l2-7 3 7zM16 14l3-7 2 7z",
  "M12 3l2.5 6.5H21l-5 4.5 2 6.5-6-4-6 4 2-6.5-5-4.5h6.5z",
];

export const KINDS = EMBLEMS.map((_, kind) => kind);

export function Token({ kind }: { kind: number }) {
  return (
    <span class={`wt-token wt-kind-${kind}`}>
      <Icon path={EMBLEMS[kind] ?? ""} />
    </span>
  );
}

interface TokensProps {
  tokens: number[];
  names: string[];
  /** Whose they are, in words. */
  place: string;
  /** Keeps a place for each kind that is missing. */
  slots?: boolean;
  held?: number;
  onPick?: (kind: number) => void;
}

/** Bias tokens, in a pile for each kind. */
export function Tokens({ tokens, names, place, slots, held, onPick }: TokensProps) {
  const pile = (kind: number) => {
    const alike = tokens.filter((token) => token === kind);
    if (!alike.length) return slots && <span key={kind} class="wt-pile wt-gap" />;
    const name = names[kind] ?? "";
    const shared = { class: "wt-pile", "aria-label": w.tokens(alike.length, name, place), "data-name": name };
    const discs = alike.map((_, index) => <Token key={index} kind={kind} />);
    return onPick ? (
      <button
        key={kind}
        {...shared}
        type="button"
        data-repeat
        aria-pressed={held === kind}
        onClick={() => onPick(kind)}
      >
        {discs}
      </button>
    ) : (
      <span key={kind} {...shared} role="img">
        {discs}
      </span>
    );
  };
  return <div class="wt-tokens">{KINDS.map(pile)}</div>;
}
