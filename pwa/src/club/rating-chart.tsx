import type { Schemas } from "../api/types";
import { historyWords as words } from "../strings/club-history";
import { day, number } from "../strings/format";
import { Legend, LineChart } from "../table/line-chart";
import { coloursOf, type Place } from "./place";
import { onOneAxis } from "./rating-lines";

export function RatingChart({ place, careers }: { place: Place; careers: Schemas["RatingLine"][] }) {
  const colourOf = coloursOf(place);
  const { steps, values } = onOneAxis(careers.map(({ points }) => points));
  const lines = careers.map(({ id, name }, at) => ({ name, colour: colourOf(id), values: values[at] ?? [] }));
  const moments = careers.flatMap(({ points }) => points.map(({ at_ms }) => at_ms));
  const summary = words.chartSummary(careers.map(({ name, points }) => [name, points.at(-1)?.rating ?? 0]));
  return (
    <figure class="card club-chart">
      <LineChart steps={steps} lines={lines} format={number} summary={summary} />
      <p class="spread muted small">
        <span>{day(Math.min(...moments))}</span>
        <span>{day(Math.max(...moments))}</span>
      </p>
      {lines.length > 1 && <Legend lines={lines} />}
    </figure>
  );
}
