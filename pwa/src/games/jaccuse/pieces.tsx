import type { ComponentChildren } from "preact";
import { j } from "../../strings/jaccuse";
import { Icon } from "../../ui/icons";
import type { Kind, Suspect } from "./model";

const PATHS = {
  motive: "M12 20C-2 11 5 1 12 7c7-6 14 4 0 13M12 7l-2 4 3 2-1 3",
  opportunity: "M8 12a4.5 4.5 0 1 0 .01 0M11.3 13.2 21 3.5M18 6.5l3 3M15 9.5l2 2",
  weapon: "M21 3l-1.5 5.5-8 7-3-3 7-8zM6 10l8 8M10 14l-6 6M3 19l2 2",
  left: "M20 19v-3a6 6 0 0 0-6-6H4M9 5l-5 5 5 5",
  right: "M4 19v-3a6 6 0 0 1 6-6h10M15 5l5 5-5 5",
  across: "M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5",
  jaccuse: "M2 10h3l4-4c2-1 3 1 1 3h10.5a1.5 1.5 0 0 1 0 3H14l-1 6H7l-2-1H2zM14 12h-3M13.5 15H11",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM8.5 11.5l2.5 2.5 4.5-5",
};

export const Mark = ({ of }: { of: keyof typeof PATHS }) => <Icon path={PATHS[of]} />;

/** A small evidence card. With an `id`, it slides when it changes `place`. */
export function Token(props: {
  kind: Kind;
  id?: number;
  place?: string;
  class?: string;
  children?: ComponentChildren;
}) {
  const { kind, id, place, children } = props;
  return (
    <span class={`ja-token ja-${kind} ${props.class ?? ""}`} data-piece={id} data-place={place} data-from={kind}>
      <Mark of={kind} />
      {children}
    </span>
  );
}

const SLOTS = [0, 1, 2, 3, 4];

/** Hard evidence, in the five places that would mean arrest. */
export function Pins({ suspect: { hard, seat } }: { suspect: Suspect }) {
  return (
    <span class="ja-pins" role="img" aria-label={j.hardCards(hard.map(({ type }) => type))}>
      {hard.map(({ id, type }) => (
        <Token key={id} kind={type} id={id} place={`hard ${seat}`} class="ja-hard" />
      ))}
      {SLOTS.slice(hard.length).map((slot) => (
        <i key={`slot ${slot}`} />
      ))}
    </span>
  );
}

/** A button's words. However long the names, they stay within its height, so that the cards above never move. */
export function Deed({ what, note }: { what: string; note?: string | undefined }) {
  return (
    <span class="ja-deed">
      <span>{what}</span> {note && <small>{note}</small>}
    </span>
  );
}

/** The face of an investigation card. */
export function Shows({ kinds }: { kinds: Kind[] }) {
  return (
    <span class="ja-shows">
      {kinds.map((kind) => (
        <span key={kind} class={`ja-${kind}`}>
          <Mark of={kind} /> {j.types[kind]}{" "}
        </span>
      ))}
    </span>
  );
}
