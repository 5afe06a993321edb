import { liveTable } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { holderOf } from "../../table/holder";
import { KINDS, type Kind, type Suspect } from "./model";
import { Shows, Token } from "./pieces";

function Cards({ title, cards }: { title: string; cards: { type: Kind; name: string | null }[] }) {
  return (
    <>
      <h3 class="label">{title}</h3>
      <ul class="ja-list">
        {cards.map(({ type, name }) => (
          <li key={type + name}>
            <Token kind={type} />
            {j.titled(type, name)}
          </li>
        ))}
        {!cards.length && <li class="muted">{j.nothing}</li>}
      </ul>
    </>
  );
}

export function HeldInvestigations({ suspect: { hand } }: { suspect: Suspect }) {
  if (!hand?.length) return null;
  return (
    <>
      <h3 class="label">{j.yourInvestigations}</h3>
      <ul class="ja-hand">
        {hand.map(({ types }, place) => (
          <li key={place} class="ja-card">
            <Shows kinds={types} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** One player's sheet. */
export function Dossier({ seat }: { seat: number }) {
  const table = liveTable<"jaccuse">();
  const suspect = table.state?.suspects[seat];
  if (!suspect) return null;
  const { character, arrest_on } = suspect;
  return (
    <>
      {character && (
        <div>
          <p class="figure">{character.name}</p>
          <p class="muted">{character.role}</p>
        </div>
      )}
      {arrest_on.length > 0 && <p class="bad">{j.arrestOn(arrest_on)}</p>}
      <Cards title={j.hard} cards={suspect.hard} />
      <Cards title={j.inPlay} cards={suspect.suspected} />
      {character && <Cards title={j.alibis} cards={KINDS.map((type) => ({ type, name: character[type] }))} />}
      <p class="muted">{j.holds(suspect.hand_size, suspect.spent)}</p>
      {holderOf(table) === seat && <HeldInvestigations suspect={suspect} />}
    </>
  );
}
