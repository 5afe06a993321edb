import { t } from "../strings/shell";

/** Places on a three by three grid, for each face. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** It is as tall as the text's size. `rolled` tumbles it in: give it a new `key` for each roll. */
export function Die({ face, rolled = false }: { face: number; rolled?: boolean }) {
  return (
    <svg class={rolled ? "die rolled" : "die"} viewBox="0 0 40 40" role="img" aria-label={t.die(face)}>
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {[...(PIPS[face] ?? "")].map(Number).map((place) => (
        <circle key={place} cx={10.5 + 9.5 * (place % 3)} cy={10.5 + 9.5 * Math.floor(place / 3)} r="3.6" />
      ))}
    </svg>
  );
}
