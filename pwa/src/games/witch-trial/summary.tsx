import { list, number } from "../../strings/format";
import { w } from "../../strings/witch-trial";
import { shortNameOf } from "../../table/short-name";
import { SIDES, type Trial } from "./model";
import { Docket } from "./square";

const FIGURES = Object.keys(w.tallies) as (keyof typeof w.tallies)[];

export function Summary({ table }: { table: Trial }) {
  const { sides, executions, narrow_escapes } = table.state.summary;
  // A pair who kept the row on the table have no sways to show.
  const figures = FIGURES.filter((figure) => sides.some((side) => side[figure] > 0));
  return (
    <section class="card stack wt-summary">
      <h3 class="headline">{w.endings[table.end_reason ?? ""]}</h3>
      <Docket state={table.state} />
      <p class="small centred">
        {executions.length > 0 &&
          `${w.executedList} ${list(executions.map((execution) => execution.name ?? w.nthWitness(execution.number)))}. `}
        {narrow_escapes > 0 && w.escapes(narrow_escapes)}
      </p>
      {figures.length > 0 && (
        <table>
          <thead>
            <tr>
              <td />
              {SIDES.map((seat) => (
                <th key={seat} scope="col" class={`seat-${seat}`}>
                  {shortNameOf(table, seat)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figures.map((figure) => (
              <tr key={figure}>
                <th scope="row">{w.tallies[figure]}</th>
                {sides.map((side, seat) => (
                  <td key={seat}>{number(side[figure])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
