import { shortMoney } from "../strings/format";
import { m } from "../strings/more";
import { Legend, LineChart } from "./line-chart";

export function MoneyChart({ names, balances }: { names: string[]; balances: number[][] }) {
  const lines = names.map((name, seat) => ({
    name,
    colour: seat,
    values: [0, ...balances.map((cash) => cash[seat] ?? 0)],
  }));
  const steps = [0, ...balances.map((_, step) => step + 1)];
  const summary = m.chartSummary(lines.map(({ name, values }) => [name, Math.max(...values), values.at(-1) ?? 0]));
  return (
    <>
      <LineChart steps={steps} lines={lines} format={shortMoney} summary={summary} />
      <Legend lines={lines} />
    </>
  );
}
